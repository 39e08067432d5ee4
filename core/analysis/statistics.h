#pragma once

#include <optional>
#include <span>

// docs/reports.md gives the formulas. What SciPy calls NaN is an empty optional here.
namespace pb {

inline constexpr double kConfidence = 0.95;

/// A mean over seeds.
struct Estimate {
    double mean = 0;
    /// Of the 95% Student-t interval. One value gives none.
    std::optional<double> halfWidth = {};
    std::size_t count = 0;
    std::optional<double> deviation = {}; ///< The sample's, with count - 1 degrees of freedom.

    /// None without values.
    static std::optional<Estimate> of(std::span<const double> values);
};

/// The two-sided paired t-test.
struct PairedTest {
    Estimate difference; ///< The second less the first.
    /// Infinite if every pair differs by the same amount; none if that is zero, or for one pair.
    std::optional<double> t = {};
    std::optional<double> p = {};
    /// The difference over the two samples' pooled deviation. Infinite or none, as for `t`.
    std::optional<double> cohensD = {};

    /// The samples have one length. None without pairs.
    static std::optional<PairedTest> of(std::span<const double> first,
                                        std::span<const double> second);
};

/// How many standard errors a two-sided Student-t interval reaches to either side.
double studentFactor(double confidence, std::size_t degreesOfFreedom);
double bonferroni(double p, std::size_t tests);

} // namespace pb
