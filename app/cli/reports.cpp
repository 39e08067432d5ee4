// The commands that write a bundle and check one: report and verify.

#include "app/cli/studies.h"
#include "app/cli/terminal.h"
#include "report/rerun.h"
#include "report/table_formats.h"
#include "widgets/bundle_export.h"

namespace pb::cli {
namespace {

/// The parser has checked each value.
BundleOptions optionsOf(const Arguments& arguments) {
    const auto given = [&](const char* name) {
        return arguments.values.contains(name) ? QString::fromStdString(arguments.values.at(name))
                                               : QString();
    };
    BundleOptions options;
    options.figures.includePrivate = arguments.includePrivate;
    if (const QString formats = given("--formats"); !formats.isEmpty())
        options.formats = formats.split(',');
    if (const QString dpi = given("--dpi"); !dpi.isEmpty())
        options.figures.dpi = dpi.toInt();
    if (given("--columns") == "1")
        options.figures.widthMm = kOneColumnMm;
    return options;
}

/// Where --out puts one of a bundle's reruns; empty for a new folder.
std::string folderFor(const Rerun& rerun, std::size_t number, bool isAlone,
                      const std::string& out) {
    if (out.empty())
        return {};
    const QString folder =
        QString::fromStdString(isAlone ? out : out + "/" + std::to_string(number));
    if (StudyFolder::isStudy(folder) && StudyFolder::open(folder).summary().id == rerun.id)
        throw InputError(Message::tr("%1 holds the very runs that the bundle reports, so nothing "
                                     "would be rerun. Choose another folder.")
                             .arg(verbatim(folder)));
    return folder.toStdString();
}

Json toJson(const RerunCheck& check) {
    const Expectation& expected = check.expectation;
    return {{"label", expected.label},       {"key", expected.key},
            {"expected", expected.expected}, {"lowest", expected.lowest},
            {"highest", expected.highest},   {"found", orNull(check.found)},
            {"agrees", check.agrees()}};
}

} // namespace

ExitStatus writeReport(const Arguments& arguments) {
    const QString out = QDir(QString::fromStdString(arguments.out)).absolutePath();
    const QStringList files =
        exportBundle(QString::fromStdString(arguments.target), out, optionsOf(arguments));
    if (arguments.json) {
        Json names = Json::array();
        for (const QString& file : files)
            names.push_back(file.toStdString());
        print(Json{{"status", "completed"}, {"folder", out.toStdString()}, {"files", names}});
    } else {
        print(Message::tr("Wrote %1 files to %2").arg(files.size()).arg(verbatim(out)));
    }
    return Done;
}

ExitStatus verify(const Arguments& arguments) {
    const QString bundle = QString::fromStdString(arguments.target);
    const std::vector<Rerun> reruns = Rerun::listedIn(bundle);
    requireKnownInputs(reruns, arguments.overrides);
    // Whatever can be refused is, before anything trains.
    std::vector<std::pair<Experiment, Arguments>> jobs;
    jobs.reserve(reruns.size());
    for (const Rerun& rerun : reruns) {
        Arguments own = arguments;
        own.out = folderFor(rerun, jobs.size() + 1, reruns.size() == 1, arguments.out);
        jobs.emplace_back(rerun.experiment(bundle, arguments.overrides), std::move(own));
    }

    Json results = Json::array();
    std::size_t figures = 0;
    std::size_t agreed = 0;
    for (std::size_t index = 0; index < reruns.size(); ++index) {
        const StudyFolder folder = queueStudy(jobs[index].first, jobs[index].second);
        const ExitStatus status = finishStudy(folder, arguments);
        if (status == Failed) // the mean of the runs that are left says nothing of the rest
            throw Error(Message::tr("Some runs in %1 failed, so nothing can be verified.")
                            .arg(verbatim(folder.path())));
        if (status == Interrupted) {
            if (arguments.json)
                print(Json{{"status", "cancelled"}, {"folder", folder.path().toStdString()}});
            return Interrupted;
        }
        const std::vector<RerunCheck> checks = checkRerun(
            reruns[index].expectations, Comparison::of(folder.runs(), {folder.summary()}));
        figures += checks.size();
        agreed += std::ranges::count_if(checks, &RerunCheck::agrees);
        Json list = Json::array();
        std::ranges::transform(checks, std::back_inserter(list), toJson);
        results.push_back({{"configuration", reruns[index].configuration},
                           {"folder", folder.path().toStdString()},
                           {"figures", list}});
        if (!arguments.json)
            print(Message::tr("%1, rerun in %2\n%3")
                      .arg(reruns[index].configuration)
                      .arg(verbatim(folder.path()))
                      .arg(verbatim(toPlainText(checkTable(checks)))));
    }
    if (arguments.json)
        print(Json{{"status", agreed == figures ? "agrees" : "differs"}, {"reruns", results}});
    else
        print(Message::tr("Figures that agree: %1 of %2.").arg(agreed).arg(figures));
    return agreed == figures ? Done : Failed;
}

} // namespace pb::cli
