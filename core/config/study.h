#pragma once

#include "config/experiment.h"

namespace pb {

/// The section `study`, expanded: named variants × swept settings × seeds.
struct Study {
    static constexpr std::size_t kMostCells = 2000;
    static constexpr std::size_t kMostRuns = 100'000;
    static constexpr std::size_t kMostImageRuns = 10'000;

    /// One configuration, which each seed repeats.
    struct Cell {
        std::string variant;
        /// The axes that matter to the variant, and its value on each, as text.
        std::vector<std::pair<std::string, std::string>> point;
        Experiment experiment;
    };

    std::vector<Cell> cells = {};
    std::vector<std::int64_t> seeds = {};
    std::vector<std::int64_t> instanceSeeds = {}; ///< Of generated regression data; may be empty.
    std::string baseline = {};
    std::vector<std::pair<std::string, std::string>> comparisons = {};
    /// Reads back as the same study from any folder, with the overrides folded in.
    std::string yaml = {};

    static SettingSpecs settings();
    static bool isAskedFor(const Settings& settings);
    /// `base` has been read but not completed. Throws InputError with the
    /// problems of every cell.
    static Study of(const Experiment& base);

    [[nodiscard]] std::size_t runCount() const {
        return cells.size() * seeds.size() * std::max<std::size_t>(1, instanceSeeds.size());
    }
    /// Keys that were given but that no cell uses.
    [[nodiscard]] std::vector<std::string> unusedKeys() const;
};

/// Whether it has differential privacy on, or any cell of its study has.
inline bool asksForPrivacy(const Experiment& experiment) {
    return experiment.study ? std::ranges::any_of(experiment.study->cells, asksForPrivacy,
                                                  &Study::Cell::experiment)
                            : experiment.settings.flag("differential_privacy.enabled");
}

} // namespace pb
