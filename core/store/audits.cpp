#include "store/audits.h"

#include "analysis/cell_captions.h"
#include "store/json_outline.h"
#include "store/serialise.h"

namespace pb {
namespace {

constexpr auto kRequest = "audit.request";

} // namespace

void revealMembership(RunSummary& run) {
    const QString file = RunFolder(QString::fromStdString(run.folder)).privateFile("result.json");
    if (run.withholdsMembership && QFileInfo(file).isReadable())
        run.results.merge(numbersIn(readOutline(file, {"audit"}, 1).value("audit", Json())));
}

MembershipCurve membershipCurveOf(const Cell& cell, const char* attack) {
    MembershipCurve curve{captionOf(cell)};
    double runs = 0;
    for (const RunSummary& run : cell.runs) {
        if (!run.result(kMembershipFigures[0]))
            continue;
        const RunFolder folder(QString::fromStdString(run.folder));
        curve.isPrivate = curve.isPrivate || run.withholdsMembership;
        ++runs;
        try {
            const Json found =
                folder.result(run.withholdsMembership).at("audit").at("membership_inference");
            found.at("false_positive_rate").get_to(curve.falsePositiveRates);
            for (const auto& [name, means] : {std::pair("value", &curve.truePositiveRates),
                                              {"lower", &curve.lower},
                                              {"upper", &curve.upper}}) {
                const Json& rates = found.at(attack).at("true_positive_rate").at(name);
                means->resize(curve.falsePositiveRates.size());
                for (auto [index, mean] : *means | std::views::enumerate)
                    mean += (rates.at(index).get<double>() - mean) / runs;
            }
        } catch (const Json::exception&) {
            throw damaged(folder.path());
        }
    }
    return curve;
}

bool canBeAudited(const RunSummary& run) {
    return run.status == Status::Completed && !run.isRegression && run.ending != Ending::NoRelease;
}

void requestAudit(const RunFolder& folder) {
    writeFile(folder.privateFile(kRequest), "", Access::OwnerOnly);
}

bool takeAuditRequest(const RunFolder& folder) {
    return QFile::remove(folder.privateFile(kRequest));
}

} // namespace pb
