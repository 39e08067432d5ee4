#pragma once

#include "base/settings.h"
#include "privacy/accountant.h"
#include "privacy/algorithm.h"
#include "training/clipping_options.h"

namespace pb {

class ImageRecords;
struct TrainingOptions;

/// The public constants of one DP-SGD run. The sampler, the noise and the ledger all read them
/// from here, so they cannot disagree.
struct DpSgdPlan {
    SampledGaussian mechanism;
    Clipping clipping;
    std::int64_t lotSize = 1; ///< The expected size, and the divisor of every sum.
    Ceiling ceiling;          ///< What the statement claims; the ledger refuses more.
    AlgorithmPlan summary;
    std::optional<SampledGaussian> centring = {}; ///< One release, before the steps.
};

struct DpOptions {
    static constexpr std::int64_t kWholeSet = std::numeric_limits<std::int64_t>::max();

    Clipping clipping = {};
    std::int64_t lotSize = 32;
    std::optional<double> noiseFloor = {};
    double delta = 1e-5; ///< At which ε is stated when the budget has no δ.
    bool secure = true;
    Unit unit = Unit::Record;
    Accountant accountant = Accountant::Pld;
    double centringShare = 0;

    static SettingSpecs settings();
    /// Fills in the defaults that depend on other settings, and reports conflicts.
    static void completeBudget(Settings& settings, std::vector<Problem>& problems);
    /// The same for the rest, which only images use.
    static void complete(Settings& settings, std::vector<Problem>& problems);
    /// Whether ε was given alone. A δ that was given but rejected does not count as left out.
    static bool isPure(const Settings& settings, const std::vector<Problem>& problems);
    static DpOptions from(const Settings& settings);
    static Allowance budgetFrom(const Settings& settings);

    /// Protects: one `unit`, added or removed.
    /// Assumes: Poisson sampling, per-unit L2 clipping, a trusted trainer, a public count of units.
    /// Excludes: held-out records, the choice of settings, timing and floating-point effects.
    /// Source: Abadi et al. 2016.
    [[nodiscard]] DpSgdPlan plan(std::size_t units, std::int64_t epochs,
                                 const Allowance& budget) const;
    /// The same for a given number of steps.
    [[nodiscard]] DpSgdPlan planSteps(std::size_t units, std::int64_t steps,
                                      const Allowance& budget) const;
    [[nodiscard]] std::int64_t lotFor(std::size_t units) const {
        return std::min(lotSize, static_cast<std::int64_t>(units));
    }
    /// The options with a model that is fit for private training.
    [[nodiscard]] TrainingOptions applyTo(TrainingOptions options) const;
    /// Throws if the records are not divided by the unit that a plan would state.
    void requireUnitOf(const ImageRecords& records) const;
    /// A δ near 1 / n is met even by publishing one unit, chosen at random.
    [[nodiscard]] std::optional<Message> weakDeltaWarning(double statedDelta,
                                                          std::size_t units) const;
};

/// The number of steps after which `epochs` passes have been sampled, in expectation.
std::int64_t stepsForEpochs(std::int64_t epochs, std::size_t units, std::int64_t lotSize);

} // namespace pb
