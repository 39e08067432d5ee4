#include "report/subject.h"

#include "store/audits.h"
#include "store/serialise.h"
#include "store/study_folder.h"

namespace pb {
namespace {

void noteSetup(Subject& subject, const Json& result) {
    Json system = result.at("system_info");
    system["git_commit"] = result.at("reproducibility").at("git_commit");
    if (std::ranges::count(subject.systems, system) == 0)
        subject.systems.push_back(std::move(system));
    subject.models.insert(result.at("configuration").at("model").value("architecture", ""));
}

bool withholdsCosts(const Comparison& comparison) {
    return std::ranges::any_of(comparison.cells,
                               [](const Cell& cell) { return cell.runs.front().withholdsCost; });
}

RunSummary withAllCosts(RunSummary run, const Json& wholeResult) {
    if (run.withholdsCost)
        run.results.merge(numbersIn(wholeResult.at("results")));
    return run;
}

Subject ofStudy(const StudyFolder& folder, bool includePrivate) try {
    const StudySummary study = folder.summary();
    std::vector<RunSummary> runs = folder.runs();
    if (includePrivate)
        std::ranges::for_each(runs, revealMembership);
    const PrivacyStatement combined = combinedPrivacy(study, runs);
    Subject subject{study.name, Comparison::of(std::move(runs), {study}), {}, combined};
    folder.visitSetups([&](const Json& result) { noteSetup(subject, result); });
    if (includePrivate && withholdsCosts(subject.comparison)) {
        std::vector<RunSummary> whole;
        folder.visitResults(true, [&](const RunSummary& run, const Json& result) {
            revealMembership(whole.emplace_back(withAllCosts(run, result)));
        });
        subject.released = Comparison::of(std::move(whole), {study});
    }
    return subject;
} catch (const Json::exception&) {
    throw damaged(folder.path());
}

Subject ofRuns(std::vector<RunSummary> runs, bool includePrivate) {
    std::ranges::stable_sort(runs, {}, &RunSummary::created);
    if (includePrivate)
        std::ranges::for_each(runs, revealMembership);
    Subject subject{"runs", Comparison::of(runs, {})};
    for (RunSummary& run : runs) {
        const RunFolder folder(QString::fromStdString(run.folder));
        try {
            const Json result = folder.result(includePrivate && run.withholdsCost);
            noteSetup(subject, result);
            run = withAllCosts(run, result);
        } catch (const Json::exception&) {
            throw damaged(folder.path());
        }
    }
    if (includePrivate && withholdsCosts(subject.comparison))
        subject.released = Comparison::of(std::move(runs), {});
    return subject;
}

std::vector<RunSummary> completedRunsOutside(const QStringList& studies, const QString& root) {
    std::vector<RunSummary> runs;
    for (const QString& path : RunFolder::find(root)) {
        if (studies.contains(QDir::cleanPath(path + "/../..")))
            continue;
        RunSummary run = RunFolder::open(path).summary();
        run.place.reset(); // taken out of its study, it stands alone
        if (run.status == Status::Completed)
            runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace

void Subject::visitAll(const QString& root, bool includePrivate,
                       const std::function<void(const Subject&, bool)>& visit) {
    const QStringList studies = StudyFolder::find(root);
    std::vector<RunSummary> others = completedRunsOutside(studies, root);
    const bool isAlone = studies.size() + (others.empty() ? 0 : 1) == 1;
    for (const QString& path : studies)
        if (const Subject subject = ofStudy(StudyFolder::open(path), includePrivate);
            !subject.comparison.cells.empty())
            visit(subject, isAlone);
    if (!others.empty())
        visit(ofRuns(std::move(others), includePrivate), isAlone);
}

} // namespace pb
