#include "analysis/run_summary.h"

#include "analysis/leakage.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <ranges>

namespace pb {
namespace {

Message formatPercent(double share) {
    return Message::verbatim(std::format("{:.1f}%", 100 * share));
}

Message formatScore(double score) {
    return Message::verbatim(std::format("{:.3f}", score));
}

Message formatError(double error) {
    return Message::verbatim(formatNumber(error, 4));
}

/// `value` is in thousands of `unit`, as in kWh and kg.
Message withPrefix(double value, const std::string& unit) {
    if (value >= 1)
        return Message::verbatim(formatNumber(value, 3) + " k" + unit);
    return Message::verbatim(value >= 1e-3 ? formatNumber(value * 1e3, 3) + " " + unit
                                           : formatNumber(value * 1e6, 3) + " m" + unit);
}

Message formatBytes(double bytes) {
    constexpr std::array units = {" B", " kB", " MB", " GB", " TB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit)
        bytes /= 1000;
    return Message::verbatim(formatNumber(bytes, 3) + units.at(unit));
}

Message withMarks(const Message& text, const std::vector<Message>& marks) {
    return marks.empty() ? text : Message::tr("%1 (%2)").arg(text).arg(Message::join(marks, ", "));
}

} // namespace

std::string StudyPlace::label() const {
    std::vector<std::string> parts = {variant};
    for (const auto& [axis, value] : point) {
        const std::size_t dot =
            axis.rfind('.'); // a setting's value needs its name; a named level does not
        const bool isSwitch = axis.ends_with(".enabled");
        parts.push_back(dot == std::string::npos
                            ? value
                            : (isSwitch ? axis.substr(0, dot) : axis.substr(dot + 1)) + " = " +
                                  value);
    }
    return join(parts);
}

std::string StudyPlace::runName() const {
    return label() + ", seed " + std::to_string(seed) +
           (instanceSeed ? ", data " + std::to_string(*instanceSeed) : "");
}

Message RunSummary::state() const {
    if (!endedEarly())
        return describe(status);
    if (ending == Ending::NoRelease)
        return Message::tr("no release");
    return ending == Ending::Collapsed ? Message::tr("collapsed") : Message::tr("timed out");
}

std::optional<double> RunSummary::result(const std::string& key) const {
    return results.contains(key) ? std::optional(results.at(key)) : std::nullopt;
}

Message RunSummary::dataSetLabel() const {
    return isSynthetic ? Message::tr("%1 (synthetic)").arg(dataSet) : Message::verbatim(dataSet);
}

Message RunSummary::caveat() const {
    std::vector<Message> parts;
    if (!reason.empty())
        parts.push_back(reason);
    if (const Message alarm = auditAlarm(*this); !alarm.empty())
        parts.push_back(alarm);
    if (const double lost = result("steps_lost").value_or(0); lost > 0)
        parts.push_back(Message::tr("Steps or rounds lost to a crash: %1.").arg(lost));
    if (const double aborted = result("rounds_aborted").value_or(0); aborted > 0)
        parts.push_back(Message::tr("Rounds aborted: %1.").arg(aborted));
    if (const double saturated = result("saturated_values").value_or(0); saturated > 0)
        parts.push_back(
            Message::tr("Values cut by secure aggregation: %1.").arg(std::llround(saturated)));
    return parts.empty() ? Message() : Message::join(parts, " ");
}

Message RunSummary::qualify(const Message& text) const {
    std::vector<Message> marks;
    if (endedEarly())
        marks.push_back(state());
    if (result("steps_lost").value_or(0) > 0)
        marks.push_back(Message::tr("steps lost"));
    if (!auditAlarm(*this).empty())
        marks.push_back(Message::tr("audit above ε"));
    return withMarks(text, marks);
}

Message RunSummary::provenance() const {
    return Message::tr("%1 on %2: %3")
        .arg(qualify(Message::verbatim(name)))
        .arg(dataSetLabel())
        .arg(privacy.summary());
}

Message distinctName(const RunSummary& run, const std::vector<RunSummary>& runs) {
    const auto earlier = std::ranges::count_if(runs, [&](const RunSummary& other) {
        return other.name == run.name && other.created < run.created;
    });
    return earlier > 0 ? Message::tr("%1 (%2)").arg(run.name).arg(earlier + 1)
                       : Message::verbatim(run.name);
}

Message describe(Status status) {
    switch (status) {
    case Status::Queued:
        return Message::tr("queued");
    case Status::Running:
        return Message::tr("running");
    case Status::Paused:
        return Message::tr("paused");
    case Status::Completed:
        return Message::tr("completed");
    case Status::Cancelled:
        return Message::tr("cancelled");
    case Status::Interrupted:
        return Message::tr("interrupted");
    case Status::Failed:
        break;
    }
    return Message::tr("failed");
}

bool Quantity::appliesTo(const RunSummary& run) const {
    if (scope == Canaries || scope == Membership)
        return run.results.contains(key) || (scope == Membership && run.withholdsMembership);
    return scope == Any || (scope == Federation ? isFederated(run.technique)
                                                : run.isRegression == (scope == Regression));
}

Message Quantity::of(const RunSummary& run) const {
    const auto value = run.result(key);
    const bool isPrivate = scope == Membership && run.withholdsMembership;
    if (!value && (isPrivate || (scope == Any && run.withholdsCost)))
        return Message::tr("withheld");
    if (!value || !appliesTo(run))
        return Message::verbatim("–");
    if (isPrivate)
        return Message::tr("%1 (private)").arg(format(*value));
    return comesFromEnergy ? qualifyEnergy(format(*value), run.results) : format(*value);
}

const std::vector<Quantity>& utilityQuantities() {
    static const std::vector<Quantity> quantities = {
        {"accuracy", Message::tr("Accuracy"), formatPercent, Quantity::Images},
        {"mcc", Message::tr("MCC"), formatScore, Quantity::Images},
        {"f1_score", Message::tr("F1"), formatScore, Quantity::Images},
        {"roc_auc", Message::tr("ROC-AUC"), formatScore, Quantity::Images},
        {"test_error", Message::tr("Test error"), formatError, Quantity::Regression},
        {"parameter_error", Message::tr("Parameter error"), formatError, Quantity::Regression}};
    return quantities;
}

const std::vector<Quantity>& costQuantities() {
    static const std::vector<Quantity> quantities = {
        {"training_time", Message::tr("Time"), formatDuration},
        {"energy_kwh", Message::tr("Energy"), [](double kwh) { return withPrefix(kwh, "Wh"); },
         Quantity::Any, true},
        {"co2_kg", Message::tr("CO₂"), [](double kg) { return withPrefix(kg, "g"); }, Quantity::Any,
         true},
        {"peak_cpu_memory_bytes", Message::tr("Peak memory"),
         [](double bytes) { return Message::verbatim(formatNumber(bytes / 1e6, 3) + " MB"); }},
        {.key = "bytes_sent",
         .name = Message::tr("Bytes sent"),
         .format = formatBytes,
         .scope = Quantity::Federation}};
    return quantities;
}

const std::vector<Quantity>& allQuantities() {
    static const std::vector<Quantity> quantities =
        std::array{utilityQuantities(), leakageQuantities(), costQuantities()} | std::views::join |
        std::ranges::to<std::vector>();
    return quantities;
}

Message qualifyEnergy(const Message& text, const Numbers& values) {
    const auto isSet = [&](const char* flag) {
        return values.contains(flag) && values.at(flag) != 0;
    };
    std::vector<Message> marks;
    if (isSet("energy_estimated"))
        marks.push_back(Message::tr("estimated"));
    if (isSet("energy_shared"))
        marks.push_back(Message::tr("shared"));
    return withMarks(text, marks);
}

Message formatDuration(double seconds) {
    if (seconds > 0 && seconds < 0.0995)
        return Message::tr("%1 ms").arg(formatNumber(1000 * seconds, 2));
    if (seconds < 100)
        return Message::tr("%1 s").arg(std::format("{:.1f}", seconds));
    if (seconds < 6000)
        return Message::tr("%1 min").arg(std::format("{:.1f}", seconds / 60));
    return Message::tr("%1 h").arg(std::format("{:.1f}", seconds / 3600));
}

} // namespace pb
