#pragma once

#include "base/settings.h"

namespace pb {

struct Placement;

enum class Precision : std::uint8_t { Fp32, Bf16, Fp16 };

/// What `training.device` and `training.precision` come to on this machine.
struct Hardware {
    bool cuda = false;
    Precision precision = Precision::Fp32;
    bool missesGpu = false; ///< This build could have used a GPU, but found none.
    std::string gpuName = {};
    std::string gpuBusId = {}; ///< Names the card to NVML, whose numbering is not CUDA's.

    static SettingSpecs settings();
    /// Throws InputError if the settings ask for what this machine lacks.
    static Hardware from(const Settings& settings);
    static Hardware choose(std::string_view device, std::string_view precision);

    [[nodiscard]] std::string deviceName() const { return cuda ? "cuda" : "cpu"; }
    [[nodiscard]] std::string precisionName() const;
    [[nodiscard]] bool isReduced() const { return precision != Precision::Fp32; }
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
