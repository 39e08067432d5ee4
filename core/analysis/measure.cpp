#include "analysis/measure.h"

#include "analysis/leakage.h"
#include "analysis/run_summary.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

Measure measureOf(const Quantity& quantity, Measure::Role role) {
    static const std::map<std::string, std::pair<const char*, double>> units = {
        {"accuracy", {"%", 100}},
        {kMembershipFigures[1], {"%", 100}},
        {kMembershipFigures[2], {"%", 100}},
        {"training_time", {"s", 1}},
        {"energy_kwh", {"Wh", 1e3}},
        {"co2_kg", {"g", 1e3}},
        {"bytes_sent", {"MB", 1e-6}},
        {"peak_cpu_memory_bytes", {"MB", 1e-6}}};
    Measure measure{.key = quantity.key,
                    .name = quantity.name,
                    .role = role,
                    .isBetterHigh = quantity.scope == Quantity::Images};
    if (const auto unit = units.find(quantity.key); unit != units.end()) {
        measure.unit = Message::verbatim(unit->second.first);
        measure.scale = unit->second.second;
    }
    return measure;
}

std::vector<Measure> listMeasures() {
    std::vector<Measure> all = {{kEpsilon, Message::tr("ε"), Measure::Privacy}};
    for (const Quantity& quantity : leakageQuantities())
        all.push_back(measureOf(quantity, Measure::Leakage));
    for (const Quantity& quantity : utilityQuantities())
        all.push_back(measureOf(quantity, Measure::Utility));
    for (const Quantity& quantity : costQuantities())
        all.push_back(measureOf(quantity, Measure::Cost));
    const Message factor = Message::tr("× baseline");
    all.insert(all.end(), {{"accuracy_loss", Message::tr("Accuracy loss"), Measure::Utility,
                            Message::tr("points"), 100, false, Measure::Loss, "accuracy"},
                           {"time_overhead", Message::tr("Time overhead"), Measure::Cost, factor, 1,
                            false, Measure::Overhead, "training_time"},
                           {"energy_overhead", Message::tr("Energy overhead"), Measure::Cost,
                            factor, 1, false, Measure::Overhead, "energy_kwh"}});
    return all;
}

} // namespace

bool Measure::comesFromEnergy() const {
    return resultKey == "energy_kwh" || resultKey == "co2_kg";
}

Message Measure::label() const {
    return unit.empty() ? name : Message::tr("%1 (%2)").arg(name).arg(unit);
}

Message Measure::format(double value) const {
    const std::string number = role == Privacy           ? formatRoundedUp(value)
                               : std::abs(value) >= 1000 ? formatNumber(std::round(value), 9)
                                                         : formatNumber(value, 3);
    if (unit.empty())
        return Message::verbatim(number);
    return unit.pattern() == "%" ? Message::verbatim(number + "%")
                                 : Message::tr("%1 %2").arg(number).arg(unit);
}

const std::vector<Measure>& measures() {
    static const std::vector<Measure> all = listMeasures();
    return all;
}

const Measure* findMeasure(const std::string& key) {
    const auto found = std::ranges::find(measures(), key, &Measure::key);
    return found != measures().end() ? &*found : nullptr;
}

} // namespace pb
