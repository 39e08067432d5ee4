#pragma once

#include "base/event.h"

namespace pb {

/// How an energy figure was obtained. A figure is only as good as its worst interval.
enum class EnergySource : std::uint8_t { Measured, Estimated, Missing };

struct Energy {
    double kwh = 0;
    EnergySource source = EnergySource::Measured;
    bool shared = false; ///< The counter also counted other processes.
};

/// What a run has used so far, over all its attempts, without its pauses.
struct Cost {
    double seconds = 0;
    double cpuSeconds = 0;
    double othersCpuSeconds = 0;
    double peakCpuBytes = 0;
    double peakGpuBytes = 0;
    std::map<std::string, Energy> energy = {}; ///< "cpu", "memory" and "gpu"; empty if untracked.
    double co2Kg = 0;

    [[nodiscard]] double totalKwh() const;
    [[nodiscard]] bool isEstimated() const;
    [[nodiscard]] bool isShared() const;

    /// For a "cost" event, from which a resumed run carries on.
    [[nodiscard]] Numbers toNumbers() const;
    static Cost fromNumbers(const Numbers& values);
};

std::string toText(EnergySource source);

} // namespace pb
