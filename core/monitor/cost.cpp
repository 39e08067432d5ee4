#include "monitor/cost.h"

#include <algorithm>
#include <array>

namespace pb {
namespace {

constexpr std::array<std::pair<const char*, double Cost::*>, 5> kFields = {
    {{"seconds", &Cost::seconds},
     {"cpu_seconds", &Cost::cpuSeconds},
     {"others_cpu_seconds", &Cost::othersCpuSeconds},
     {"peak_cpu_bytes", &Cost::peakCpuBytes},
     {"peak_gpu_bytes", &Cost::peakGpuBytes}}};

} // namespace

double Cost::totalKwh() const {
    double total = 0;
    for (const auto& entry : energy)
        total += entry.second.kwh;
    return total;
}

bool Cost::isEstimated() const {
    return std::ranges::any_of(
        energy, [](const auto& entry) { return entry.second.source != EnergySource::Measured; });
}

bool Cost::isShared() const {
    return std::ranges::any_of(energy, [](const auto& entry) { return entry.second.shared; });
}

Numbers Cost::toNumbers() const {
    Numbers values;
    for (const auto& [name, member] : kFields)
        values[name] = this->*member;
    if (energy.empty())
        return values;
    values.insert({{"energy_kwh", totalKwh()},
                   {"co2_kg", co2Kg},
                   {"energy_estimated", isEstimated()},
                   {"energy_shared", isShared()}});
    for (const auto& [name, part] : energy)
        values.insert({{name + "_kwh", part.kwh},
                       {name + "_source", static_cast<int>(part.source)},
                       {name + "_shared", part.shared}});
    return values;
}

Cost Cost::fromNumbers(const Numbers& values) {
    const auto valueOf = [&](const std::string& name) {
        return values.contains(name) ? values.at(name) : 0;
    };
    Cost cost{.co2Kg = valueOf("co2_kg")};
    for (const auto& [name, member] : kFields)
        cost.*member = valueOf(name);
    for (const std::string name : {"cpu", "memory", "gpu"})
        if (values.contains(name + "_kwh"))
            cost.energy[name] = {valueOf(name + "_kwh"),
                                 static_cast<EnergySource>(valueOf(name + "_source")),
                                 valueOf(name + "_shared") != 0};
    return cost;
}

std::string toText(EnergySource source) {
    return std::array{"measured", "estimated", "missing"}.at(static_cast<std::size_t>(source));
}

} // namespace pb
