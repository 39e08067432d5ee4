#include "monitor/process_usage.h"

#include <chrono>
#include <ctime>
#include <fstream>
#include <unistd.h>

namespace pb {
namespace {

/// The value in a /proc file's "name: value" line.
std::string field(const char* path, std::string_view name) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const auto value = line.find_first_not_of(": \t", name.size());
        if (line.starts_with(name) && value != std::string::npos)
            return line.substr(value);
    }
    return {};
}

double memoryField(std::string_view name) {
    return 1024 * std::stod("0" + field("/proc/self/status", name));
}

double machineCpuSeconds() {
    std::ifstream file("/proc/stat");
    std::string label;
    double user = 0;
    double nice = 0;
    double system = 0;
    file >> label >> user >> nice >> system;
    return (user + nice + system) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

} // namespace

ProcessUsage ProcessUsage::now() {
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now().time_since_epoch();
    return {.wallSeconds = wall.count(),
            .cpuSeconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
            .machineCpuSeconds = pb::machineCpuSeconds(),
            .residentBytes = memoryField("VmRSS"),
            .peakResidentBytes = memoryField("VmHWM")};
}

void ProcessUsage::resetPeak() {
    std::ofstream("/proc/self/clear_refs") << "5";
}

std::string cpuModel() {
    return field("/proc/cpuinfo", "model name");
}

std::int64_t physicalMemoryBytes() {
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

} // namespace pb
