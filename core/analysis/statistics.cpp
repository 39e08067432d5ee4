#include "analysis/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <vector>

namespace pb {
namespace {

// By default Boost computes in long double, which is several times slower.
using Student = boost::math::students_t_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

std::optional<double> ratio(double numerator, double denominator) {
    const double value = numerator / denominator;
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

/// Taken about the first value, so that equal values have exactly that mean and no variance.
double meanOf(std::span<const double> values) {
    double sum = 0;
    for (const double value : values)
        sum += value - values.front();
    return values.front() + sum / static_cast<double>(values.size());
}

double varianceOf(std::span<const double> values) {
    const double mean = meanOf(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return squares / static_cast<double>(values.size() - 1);
}

} // namespace

std::optional<Estimate> Estimate::of(std::span<const double> values) {
    if (values.empty())
        return std::nullopt;
    Estimate estimate{.mean = meanOf(values), .count = values.size()};
    if (values.size() > 1) {
        const double deviation = std::sqrt(varianceOf(values));
        estimate.deviation = deviation;
        estimate.halfWidth = studentFactor(kConfidence, values.size() - 1) * deviation /
                             std::sqrt(static_cast<double>(values.size()));
    }
    return estimate;
}

std::optional<PairedTest> PairedTest::of(std::span<const double> first,
                                         std::span<const double> second) {
    std::vector<double> differences(first.size());
    std::ranges::transform(second, first, differences.begin(), std::minus());
    const auto difference = Estimate::of(differences);
    if (!difference)
        return std::nullopt;
    PairedTest test{*difference};
    if (!difference->deviation)
        return test;
    const auto pairs = static_cast<double>(differences.size());
    test.t = ratio(difference->mean, *difference->deviation / std::sqrt(pairs));
    if (test.t)
        test.p = std::isinf(*test.t) ? 0 : 2 * cdf(Student(pairs - 1), -std::abs(*test.t));
    test.cohensD = ratio(difference->mean, std::sqrt((varianceOf(first) + varianceOf(second)) / 2));
    return test;
}

double studentFactor(double confidence, std::size_t degreesOfFreedom) {
    return quantile(
        complement(Student(static_cast<double>(degreesOfFreedom)), (1 - confidence) / 2));
}

double bonferroni(double p, std::size_t tests) {
    return std::min(1.0, p * static_cast<double>(tests));
}

} // namespace pb
