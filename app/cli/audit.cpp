// The command that attacks finished runs.

#include "app/cli/execution.h"
#include "app/cli/summary.h"
#include "app/cli/terminal.h"
#include "store/audits.h"
#include "store/cancel_request.h"
#include "store/serialise.h"

namespace pb::cli {

ExitStatus audit(const Arguments& arguments) {
    const QString root = QString::fromStdString(arguments.target);
    if (!QFileInfo(root).isDir())
        throw InputError(Message::tr("There is no folder %1.").arg(verbatim(root)));
    std::vector<RunFolder> folders;
    for (const QString& path : RunFolder::find(root))
        if (const RunFolder folder = RunFolder::open(path); canBeAudited(folder.summary()))
            folders.push_back(folder);
    if (folders.empty())
        throw InputError(Message::tr("%1 holds no completed run of an image classifier. Give the "
                                     "folder of such a run or study, or one above it.")
                             .arg(verbatim(root)));
    catchStopSignals();
    ExitStatus status = Done;
    Json results = Json::array();
    for (const RunFolder& folder : folders) {
        const RunSummary run = folder.summary();
        withdrawCancel(folder.path());
        requestAudit(folder);
        const JobOutcome outcome = execute(folder.path(), run.technique, arguments);
        Json& entry = results.emplace_back(Json{
            {"experiment_id", run.id}, {"folder", run.folder}, {"status", toText(outcome.status)}});
        if (outcome.status == Status::Cancelled) {
            status = Interrupted;
            break;
        }
        if (outcome.status != Status::Completed) {
            tell(Message::tr("%1 was not audited: %2").arg(run.id).arg(outcome.message));
            status = std::max(status, outcome.isInvalidInput ? InvalidInput : Failed);
            continue;
        }
        const Json result = folder.result(arguments.includePrivate);
        for (const char* key : {"audit", "not_covered_by_epsilon"})
            if (result.contains(key))
                entry[key] = result[key];
        if (!arguments.json) {
            print(Message::tr("%1: %2").arg(run.folder).arg(run.privacy.summary()));
            printAudit(result);
        }
    }
    if (arguments.json)
        print(RunFolder::isRun(root) ? results.front() : results);
    return status;
}

} // namespace pb::cli
