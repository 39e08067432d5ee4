#include "regression/ssp.h"

#include "privacy/conversions.h"
#include "privacy/gaussian.h"
#include "regression/linear_algebra.h"

#include <cmath>

namespace pb {

SspOptions SspOptions::from(const Settings& settings) {
    SspOptions options{.featureClip = settings.real("model.C_x_clip"),
                       .targetClip = settings.real("model.C_y_clip"),
                       .isSecret = settings.flag("differential_privacy.secure_rng")};
    if (settings.has("differential_privacy.delta"))
        options.statedDelta = settings.real("differential_privacy.delta");
    return options;
}

AlgorithmPlan SspOptions::plan(const Metadata& metadata, const Budget& budget,
                               std::int64_t releases) const {
    AlgorithmPlan plan{.privacy = PrivacyStatement::within(budget, statedDelta, isSecret),
                       .steps = 1,
                       .passes = 1};
    PrivacyStatement& privacy = plan.privacy;
    const bool isPure = std::holds_alternative<PureBudget>(budget);
    privacy.unit = "record";
    privacy.accountant = isPure ? "Laplace" : "analytic Gaussian";
    if (!isPure)
        privacy.noiseMultiplier = gaussianNoise(budget, releases);
    privacy.trusted = Message::tr("whoever runs the fit or can read the run's private folder.");
    privacy.notCovered = Message::tr(
        "the held-out rows, whose errors are exact; the split, after which the guarantee starts; "
        "the sizes of the sets, the columns, and their bounds and categories, which count as "
        "public; a person with several rows; bounds or settings chosen by looking at this data; "
        "other runs on it; and timing and floating-point effects.");
    if (const double delta = privacy.delta.value_or(0);
        delta * static_cast<double>(metadata.nominalUnits) >= 0.1)
        plan.notes.push_back(Message::tr("δ = %1 is not well below 1 / %2, one over the number of "
                                         "rows, so the guarantee is weak.")
                                 .arg(delta)
                                 .arg(metadata.nominalUnits));
    return plan;
}

SspNoise SspNoise::within(const Budget& budget, std::int64_t releases, const RowBounds& bounds,
                          std::size_t dimension) {
    // The L2 sensitivities.
    const double ofGram = bounds.featureNorm * bounds.featureNorm;
    const double ofMoments = bounds.featureNorm * bounds.target;
    if (!std::holds_alternative<PureBudget>(budget)) {
        const double multiplier = gaussianNoise(budget, releases);
        return {false, multiplier * ofGram, multiplier * ofMoments};
    }
    // The upper triangle of xxᵀ has the L1 norm (‖x‖₁² + ‖x‖₂²) / 2, and ‖x‖₁ ≤ √d ‖x‖₂.
    const auto d = static_cast<double>(dimension);
    const double share = asPure(budget).epsilon() / static_cast<double>(releases);
    return {true, (d + 1) / 2 * ofGram / share, std::sqrt(d) * ofMoments / share};
}

void SspNoise::addTo(SufficientStatistics& statistics, ScalarNoise& source) const {
    const auto noisy = [&](double value, double size) {
        return isLaplace ? source.withLaplace(value, size) : source.withGaussian(value, size);
    };
    const std::size_t d = statistics.dimension();
    std::vector<double>& gram = statistics.gram;
    for (std::size_t row = 0; row < d; ++row)
        for (std::size_t column = row; column < d; ++column)
            gram[column * d + row] = gram[row * d + column] = noisy(gram[row * d + column], onGram);
    for (double& moment : statistics.moments)
        moment = noisy(moment, onMoments);
}

const Budget& requireBudget(const Allowance& budget) {
    if (!budget)
        throw InputError(Message::tr("This regressor is private, so it needs a budget. Turn on "
                                     "differential_privacy.enabled and give epsilon or rho, or "
                                     "choose ols."),
                         "model.architecture");
    return *budget;
}

Outcome releaseSolution(const SufficientStatistics& noisy) {
    if (auto coefficients = solve(noisy))
        return std::make_unique<LinearModel>(std::move(*coefficients));
    return NoRelease{Message::tr("The noisy equations have no single, finite solution.")};
}

} // namespace pb
