#pragma once

#include "base/settings.h"

namespace pb {

struct Placement;

/// What `training.device` and `training.precision` come to on this machine.
struct Hardware {
    bool cuda = false;
    bool bf16 = false;
    std::string gpuName = {};
    std::string gpuBusId = {}; ///< Names the card to NVML, whose numbering is not CUDA's.

    static SettingSpecs settings();
    /// Throws InputError if the settings ask for a GPU that is not there.
    static Hardware from(const Settings& settings);
    static Hardware choose(std::string_view device, std::string_view precision);

    [[nodiscard]] std::string deviceName() const { return cuda ? "cuda" : "cpu"; }
    [[nodiscard]] std::string precisionName() const { return bf16 ? "bf16" : "fp32"; }
    [[nodiscard]] Placement placement() const;
};

/// Sets a process up for quick, repeatable training. Call it before starting any thread.
void prepareNumerics();
/// Returns a finished run's memory, so that the next run's peak is its own.
void releaseCachedMemory(const Hardware& hardware);

std::int64_t peakGpuBytes(const Hardware& hardware);
int computeThreads();
std::string libTorchVersion();

} // namespace pb
