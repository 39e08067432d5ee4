#include "tuning/quality_metric.h"

#include "privacy/conversions.h"
#include "privacy/gaussian.h"
#include "privacy/scalar_noise.h"

#include <cmath>
#include <numbers>

namespace pb {
namespace {

double centreOf(const QualityMetric& metric) {
    return metric.isMean() ? metric.bound / 2 : 0;
}

double divisorOf(const QualityMetric& metric, std::size_t nominalUnits) {
    return metric.isMean() ? static_cast<double>(nominalUnits) : 1;
}

/// The Gaussian's deviation, or Laplace's scale, on the sum.
double noiseSize(const QualityMetric& metric, const Budget& budget) {
    const double sensitivity = metric.bound - centreOf(metric);
    return metric.isGaussian ? sensitivity * gaussianNoise(budget)
                             : sensitivity / asPure(budget).epsilon();
}

} // namespace

const Registry<QualityMetric>& QualityMetric::registry() {
    static const Registry<QualityMetric> metrics{
        {"dp_clipped_SSE",
         Message::tr("A regression's sum of clipped squared errors, with Laplace noise."),
         {LossKind::SquaredError, false, 100}},
        {"dp_clipped_SSE_gaussian",
         Message::tr("The same, with Gaussian noise."),
         {LossKind::SquaredError, true, 100}},
        {"dp_accuracy",
         Message::tr("One minus a classifier's accuracy, with Laplace noise."),
         {LossKind::Misclassification, false, 1}},
        {"dp_accuracy_gaussian",
         Message::tr("The same, with Gaussian noise."),
         {LossKind::Misclassification, true, 1}},
        {"dp_clipped_loss",
         Message::tr("A classifier's mean clipped cross-entropy, with Laplace noise."),
         {LossKind::CrossEntropy, false, 3}},
        {"dp_clipped_loss_gaussian",
         Message::tr("The same, with Gaussian noise."),
         {LossKind::CrossEntropy, true, 3}}};
    return metrics;
}

double QualityMetric::deviation(const Budget& budget, std::size_t nominalUnits) const {
    return noiseSize(*this, budget) * (isGaussian ? 1 : std::numbers::sqrt2) /
           divisorOf(*this, nominalUnits);
}

double QualityMetric::score(std::span<const double> unitLosses, std::size_t nominalUnits,
                            const Budget& budget, const RandomKey& secret) const {
    const double centre = centreOf(*this);
    long double wideSum = 0;
    for (const double unitLoss : unitLosses)
        wideSum += (std::isnan(unitLoss) ? bound : std::clamp(unitLoss, 0.0, bound)) - centre;
    const auto sum = static_cast<double>(wideSum);
    const double size = noiseSize(*this, budget);
    ScalarNoise noise(secret);
    return centre + (isGaussian ? noise.withGaussian(sum, size) : noise.withLaplace(sum, size)) /
                        divisorOf(*this, nominalUnits);
}

} // namespace pb
