#include "regression/gaussian_covariates.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pb {
namespace {

constexpr double kRadius = GaussianCovariatesAndNoise::kRadius;
constexpr std::size_t kPieceRows = 8192;

/// Marsaglia's polar method. Generated data is public, so it needs no secure generator.
void fillWithNormals(std::span<double> values, std::uint64_t seed) {
    constexpr std::size_t pairsAtOnce = 64;
    std::uint64_t counter = 0;
    const auto coordinate = [&] { return 2 * toUnitInterval(mix(seed, counter++)) - 1; };
    std::array<double, 2 * pairsAtOnce> points{};
    while (!values.empty()) {
        // A rejected point is overwritten, since a branch on it would often be mispredicted.
        for (std::size_t kept = 0; kept < points.size();) {
            const double x = points[kept] = coordinate();
            const double y = points[kept + 1] = coordinate();
            const double square = x * x + y * y;
            kept += 2 * static_cast<std::size_t>(square < 1) * static_cast<std::size_t>(square > 0);
        }
        const std::size_t count = std::min(points.size(), values.size());
        for (std::size_t index = 0; index < count; index += 2) {
            const double square =
                points[index] * points[index] + points[index + 1] * points[index + 1];
            const double factor = std::sqrt(-2 * std::log(square) / square);
            points[index] *= factor;
            points[index + 1] *= factor;
        }
        std::copy_n(points.begin(), count, values.begin());
        values = values.subspan(count);
    }
}

double dot(std::span<const double> left, std::span<const double> right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

void scaleTo(double norm, std::span<double> values) {
    const double factor = norm / std::sqrt(dot(values, values));
    for (double& value : values)
        value *= factor;
}

void fillWithRows(std::span<double> values, std::span<const double> truth, std::uint64_t seed) {
    fillWithNormals(values, seed);
    for (; !values.empty(); values = values.subspan(truth.size() + 1)) {
        const std::span features = values.first(truth.size());
        if (dot(features, features) > kRadius * kRadius)
            scaleTo(kRadius, features);
        double& target = values[truth.size()];
        target = std::clamp(dot(features, truth) + target, -kRadius, kRadius);
    }
}

std::shared_ptr<const RegressionRecords> drawRows(std::size_t count, std::span<const double> truth,
                                                  std::uint64_t seed) {
    const std::size_t width = truth.size() + 1;
    std::vector<double> values(count * width);
    if (count <= kPieceRows)
        fillWithRows(values, truth, mix(seed, 0));
    else
        parallelPieces(values.size(), kPieceRows * width, [&](const Piece& piece) {
            fillWithRows(piece.of(std::span(values)), truth, mix(seed, piece.number));
        });
    return std::make_shared<RegressionRecords>(truth.size(), std::move(values));
}

} // namespace

Metadata GaussianCovariatesAndNoise::metadata() const {
    return {.nominalUnits = trainingRows,
            .dimension = dimension,
            .featureRadius = kRadius,
            .targetRadius = kRadius};
}

RegressionInstance GaussianCovariatesAndNoise::generate(std::uint64_t seed) const {
    const std::uint64_t root = RandomKey::fromSeed(seed).derive("gaussian covariates").number();
    std::vector<double> truth(dimension);
    fillWithNormals(truth, mix(root, 0));
    scaleTo(1, truth);
    return {.training = drawRows(trainingRows, truth, mix(root, 1)),
            .validation = drawRows(kHeldOutRows, truth, mix(root, 2)),
            .test = drawRows(kHeldOutRows, truth, mix(root, 3)),
            .truth = truth};
}

} // namespace pb
