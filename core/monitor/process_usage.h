#pragma once

#include <cstdint>
#include <string>

namespace pb {

struct ProcessUsage {
    double wallSeconds = 0;
    double cpuSeconds = 0;
    double machineCpuSeconds = 0; ///< Of every process, this one included.
    double residentBytes = 0;
    double peakResidentBytes = 0;

    static ProcessUsage now();
    static void resetPeak();
};

std::string cpuModel();
std::int64_t physicalMemoryBytes();

} // namespace pb
