#include "monitor/counters.h"

#include <fstream>
#include <utility>

namespace pb {
namespace {

template <typename Value>
std::optional<Value> readValue(const std::filesystem::path& path) {
    Value value{};
    return std::ifstream(path) >> value ? std::optional(value) : std::nullopt;
}

} // namespace

RaplCounter::RaplCounter(const std::filesystem::path& powercap, std::string_view kind) {
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(powercap, absent)) {
        // AMD uses this name too. "intel-rapl-mmio" zones repeat these and must not be added.
        if (entry.path().filename().string().starts_with("intel-rapl:") &&
            readValue<std::string>(entry.path() / "name").value_or("").starts_with(kind))
            m_zones.push_back({entry.path(), std::nullopt});
    }
    takeJoules();
}

std::optional<double> RaplCounter::takeJoules() {
    bool isKnown = !m_zones.empty();
    double microjoules = 0;
    for (Zone& zone : m_zones) {
        const auto now = readValue<double>(zone.folder / "energy_uj");
        const auto last = std::exchange(zone.last, now);
        if (!now || !last) {
            isKnown = false;
            continue;
        }
        double used = *now - *last;
        if (used < 0)
            used += readValue<double>(zone.folder / "max_energy_range_uj").value_or(0);
        isKnown = isKnown && used >= 0;
        microjoules += used;
    }
    return isKnown ? std::optional(microjoules / 1e6) : std::nullopt;
}

GpuCounter::GpuCounter(const std::string& library, const std::string& busId) : m_nvml(library) {
    if (!m_nvml.call("nvmlInit_v2") ||
        !m_nvml.call("nvmlDeviceGetHandleByPciBusId_v2", busId.c_str(), &m_device))
        m_device = nullptr;
    takeJoules();
}

std::optional<double> GpuCounter::takeJoules() {
    unsigned long long now = 0;
    const bool isRead =
        m_device != nullptr && m_nvml.call("nvmlDeviceGetTotalEnergyConsumption", m_device, &now);
    const auto last = std::exchange(m_lastMillijoules, isRead ? std::optional(now) : std::nullopt);
    if (!isRead || !last || now < *last) // the count restarts when the driver is reloaded
        return std::nullopt;
    return static_cast<double>(now - *last) / 1e3;
}

std::optional<double> GpuCounter::watts() const {
    unsigned milliwatts = 0;
    if (m_device == nullptr || !m_nvml.call("nvmlDeviceGetPowerUsage", m_device, &milliwatts))
        return std::nullopt;
    return milliwatts / 1e3;
}

bool GpuCounter::isShared() const {
    // Asked to list them into no space, NVML refuses and gives the number of processes.
    constexpr int insufficientSize = 7;
    unsigned processes = 0;
    return m_device != nullptr &&
           m_nvml.status("nvmlDeviceGetComputeRunningProcesses_v3", m_device, &processes,
                         static_cast<void*>(nullptr)) == insufficientSize &&
           processes > 1;
}

} // namespace pb
