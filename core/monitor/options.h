#pragma once

#include "base/settings.h"

namespace pb {

/// The electricity that a run is taken to use. It is the user's choice, never a guess from where
/// the machine is.
struct Grid {
    double gramsPerKwh = 0;
    std::string name = {}; ///< The country, "World", or empty for the user's own number.
    std::string code = {}; ///< ISO 3166-1 alpha-3.

    /// By code or name, in any letter case. Throws InputError for an unknown country.
    static Grid of(std::string_view country);
};

struct MonitorOptions {
    bool trackEnergy = true;
    bool writeEmissionsCsv = false;
    double wattsPerCore = 4;
    Grid grid = {};
    std::string powercap = "/sys/class/powercap";
    std::string nvmlLibrary = "libnvidia-ml.so.1";

    static SettingSpecs settings();
    static MonitorOptions from(const Settings& settings);
};

} // namespace pb
