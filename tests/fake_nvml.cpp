// Stands in for NVIDIA's library: one card whose counter gains 5 J at each reading, and that two
// processes use. The signatures are those of nvml.h.

#include <string_view>

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-identifier-naming): NVML's names
extern "C" {

int nvmlInit_v2() {
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* busId, void** device) {
    static unsigned long long millijoules = 1'000'000;
    *device = &millijoules;
    return std::string_view(busId) == "0000:01:00.0" ? 0 : 6;
}

int nvmlDeviceGetTotalEnergyConsumption(void* device, unsigned long long* energy) {
    *energy = *static_cast<unsigned long long*>(device) += 5000;
    return 0;
}

int nvmlDeviceGetComputeRunningProcesses_v3(void* /*device*/, unsigned* count, void* /*infos*/) {
    *count = 2;
    return 7;
}
}
// NOLINTEND(readability-identifier-naming)
#pragma GCC visibility pop
