#include "regression/vanilla_ssp.h"

namespace pb {
namespace {

constexpr std::int64_t kReleases = 2; // XᵀX and Xᵀy

} // namespace

AlgorithmPlan VanillaSsp::plan(const Metadata& metadata, const Allowance& budget) const {
    return m_options.plan(metadata, requireBudget(budget), kReleases);
}

Outcome VanillaSsp::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                        const Randomness& randomness) {
    const RowBounds bounds = m_options.boundsFor(metadata);
    const auto noise =
        SspNoise::within(requireBudget(budget), kReleases, bounds, metadata.dimension);
    auto statistics = SufficientStatistics::ofClipped(rowsOf(input, metadata), bounds);
    ScalarNoise source(randomness.secret.derive("vanilla ssp"));
    noise.addTo(statistics, source);
    return releaseSolution(statistics);
}

} // namespace pb
