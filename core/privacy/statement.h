#pragma once

#include "base/message.h"
#include "privacy/budget.h"

#include <cstdint>
#include <optional>

namespace pb {

/// An earlier search of the same data that chose a run's settings.
struct PriorTuning {
    std::string run;
    std::string unit = {}; ///< With the two figures, if its cost was accounted.
    std::optional<double> epsilon = {};
    std::optional<double> delta = {};
    bool hasSameSplit = false; ///< Otherwise, one run shows exactly what the other protects.
};

/// What a run promises, and what it does not. Every result carries one.
struct PrivacyStatement {
    bool guarantee = false;
    /// The noise came from the seed: the figures below describe it but promise nothing.
    bool simulation = false;
    std::string unit = {}; ///< "record", "group" or "client"; empty without noise.
    std::string accountant = {};
    std::optional<double> epsilon = {};
    std::optional<double> delta = {};
    std::optional<double> rho = {};
    std::optional<double> noiseMultiplier = {};
    std::optional<double> sampleRate = {};
    std::optional<std::int64_t> steps = {};
    /// Of one more release, of every unit, before the steps. ε includes it.
    std::optional<double> centringNoiseMultiplier = {};
    Message trusted = {};                    ///< Who must be trusted.
    Message notCovered = {};                 ///< What can still leak.
    Message tuning = {};                     ///< How a tuner in this run chose the settings.
    std::optional<Budget> perRunBudget = {}; ///< What that tuner gives each trial and its score.
    std::optional<PriorTuning> priorTuning = {};

    /// The figures of a run that spends all of `budget`. ε is stated at `delta` for a zCDP one.
    /// Unless the noise `isSecret`, it is a simulation.
    static PrivacyStatement within(const Budget& budget, double delta, bool isSecret);

    /// The ε and δ of this run and the prior tuning together, if both have them for one unit and
    /// split.
    [[nodiscard]] std::optional<std::pair<double, double>> withPriorTuning() const;

    /// A few words, for labels and tables.
    [[nodiscard]] Message summary() const;
    [[nodiscard]] Message text() const;
};

} // namespace pb
