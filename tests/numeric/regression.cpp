#include "base/parallel.h"
#include "regression/ada_ssp.h"
#include "regression/gaussian_covariates.h"
#include "regression/linear_algebra.h"
#include "regression/regressors.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pb::checks {
namespace {

using Values = std::vector<double>;
using Wide = long double;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
/// The analytic Gaussian mechanism's multiplier for ε = 1 and δ = 1e-5.
constexpr double kUsualNoise = 3.7306316348;

std::unique_ptr<Algorithm> regressor(const std::string& name,
                                     const std::map<std::string, Value>& changes = {}) {
    Settings settings;
    for (const SettingSpec& spec : regressorSettings())
        settings.set(spec.key, spec.fallback);
    settings.set("differential_privacy.secure_rng", true);
    settings.set("differential_privacy.delta", {});
    for (const auto& [key, value] : changes)
        settings.set(key, value);
    return regressors().at(name)(settings);
}

Metadata unitBall(std::size_t dimension) {
    return {.nominalUnits = 100, .dimension = dimension, .featureRadius = 1, .targetRadius = 1};
}

Values fit(Algorithm& algorithm, const Metadata& metadata, const Records& rows,
           const Allowance& budget, std::uint64_t seed = 0) {
    const Outcome outcome = algorithm.run(metadata, rows, budget, Randomness::create(seed, false));
    expect(outcome.index() == 0, "nothing was released");
    return dynamic_cast<const LinearModel&>(*std::get<0>(outcome)).coefficients;
}

Values leastSquaresOf(std::size_t dimension, const Values& values) {
    return fit(*regressor("ols"), unitBall(dimension), RegressionRecords(dimension, values), {});
}

void expectAllNear(const Values& actual, const Values& expected, double tolerance,
                   Where where = Where::current()) {
    expect(actual.size() == expected.size(), "the sizes differ", where);
    for (std::size_t index = 0; index < actual.size(); ++index)
        expectNear(actual[index], expected[index], tolerance, where);
}

Values normals(std::size_t count, RandomStream& random) {
    Values values(count);
    std::ranges::generate(values, [&] { return random.normal(); });
    return values;
}

double meanPower(const Values& values, double power) {
    double sum = 0;
    for (const double value : values)
        sum += std::pow(std::abs(value), power);
    return sum / static_cast<double>(values.size());
}

double normalCdf(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double laplaceCdf(double z) {
    return z < 0 ? std::exp(z) / 2 : 1 - std::exp(-z) / 2;
}

/// Kolmogorov and Smirnov's test of `draws` / `scale`, at a level of about 1 in 10,000.
void expectDistribution(Values draws, double (*cdf)(double), double scale,
                        Where where = Where::current()) {
    std::ranges::sort(draws);
    const auto count = static_cast<double>(draws.size());
    double distance = 0;
    for (std::size_t rank = 0; rank < draws.size(); ++rank)
        distance = std::max(distance, std::abs(cdf(draws[rank] / scale) -
                                               (static_cast<double>(rank) + 0.5) / count));
    expectNear(distance, 0, 2.2 / std::sqrt(count), where);
}

SufficientStatistics plainStatistics(const RegressionRecords& rows, const RowBounds& bounds) {
    const std::size_t d = rows.dimension();
    SufficientStatistics sums{Values(d * d), Values(d)};
    for (std::size_t index = 0; index < rows.unitCount(); ++index) {
        const auto x = rows.row(index).first(d);
        const double norm = std::sqrt(std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
        const double factor = std::min(1.0, bounds.featureNorm / norm);
        const double y = std::clamp(rows.row(index).back(), -bounds.target, bounds.target);
        for (std::size_t i = 0; i < d; ++i) {
            sums.moments[i] += factor * x[i] * y;
            for (std::size_t j = 0; j < d; ++j)
                sums.gram[i * d + j] += factor * x[i] * factor * x[j];
        }
    }
    return sums;
}

void statisticsMatchAPlainLoop() {
    RandomStream random(RandomKey::fromSeed(1));
    for (const std::size_t d : {1, 2, 3, 4, 7, 8, 9, 16, 50})
        for (const std::size_t count : {0, 1, 47, 48, 49, d < 9 ? 16'385 : 200}) {
            const RegressionRecords rows(d, normals(count * (d + 1), random));
            const RowBounds bounds{std::sqrt(static_cast<double>(d)), 0.8}; // clips about half
            const auto actual = SufficientStatistics::ofClipped(rows, bounds);
            const auto expected = plainStatistics(rows, bounds);
            expectAllNear(actual.gram, expected.gram, 1e-12 * static_cast<double>(count));
            expectAllNear(actual.moments, expected.moments, 1e-12 * static_cast<double>(count));
        }
}

/// A row's statistics are what it adds to a table's, so their norms are the sensitivities.
void expectWithinSensitivity(const Values& row, const RowBounds& bounds) {
    const std::size_t d = row.size() - 1;
    const auto added = SufficientStatistics::ofClipped({d, row}, bounds);
    Wide trace = 0;
    std::array<Wide, 2> ofGram{}; // the L1 norm, and the squared L2 norm
    std::array<Wide, 2> ofMoments{};
    const auto add = [](std::array<Wide, 2>& norms, Wide value) {
        norms = {norms[0] + std::abs(value), norms[1] + value * value};
    };
    for (std::size_t i = 0; i < d; ++i) {
        trace += added.gram[i * d + i];
        add(ofMoments, added.moments[i]);
        for (std::size_t j = i; j < d; ++j)
            add(ofGram, added.gram[i * d + j]);
    }
    const Wide x = bounds.featureNorm;
    expect(trace <= x * x, "the row's norm");
    expect(std::sqrt(ofGram[1]) <= x * x && std::sqrt(ofMoments[1]) <= x * bounds.target, "L2");
    const auto atUnitEpsilon = SspNoise::within(PureBudget(1), 1, bounds, d);
    expect(ofGram[0] <= atUnitEpsilon.onGram && ofMoments[0] <= atUnitEpsilon.onMoments, "L1");
}

void noRowExceedsTheSensitivities() {
    RandomStream random(RandomKey::fromSeed(2));
    constexpr std::array hostile{kNan, kInfinity, -kInfinity, 1.7e308, -1e155, 5e-324, 0.0};
    for (int trial = 0; trial < 3000; ++trial) {
        const std::size_t d = 1 + random.next() % 40;
        const RowBounds bounds{logUniform(random, 1e-6, 1e7), logUniform(random, 1e-6, 1e7)};
        Values row = normals(d + 1, random);
        const double size = logUniform(random, 1e-9, 1e12);
        for (double& value : row)
            value = trial % 3 == 0 ? bounds.featureNorm / std::sqrt(d) // the worst for L1
                    : random.next() % 16 == 0 ? hostile.at(random.next() % hostile.size())
                                              : value * size;
        expectWithinSensitivity(row, bounds);
    }
}

void scalarNoiseHasItsDistributions() {
    ScalarNoise noise(RandomKey::fromSeed(3));
    Values gaussian(60'000);
    Values laplace(60'000);
    std::ranges::generate(gaussian, [&] { return noise.withGaussian(7, 0.3) - 7; });
    std::ranges::generate(laplace, [&] { return noise.withLaplace(-2, 50) + 2; });
    expectDistribution(gaussian, normalCdf, 0.3);
    expectDistribution(laplace, laplaceCdf, 50);
    expectNear(meanPower(gaussian, 4) / std::pow(0.3, 4), 3, 0.16);
    expectNear(meanPower(laplace, 4) / std::pow(50, 4), 24, 3.3);
}

void noiseIsMirrored() {
    constexpr std::size_t d = 200;
    for (const bool isLaplace : {false, true}) {
        SufficientStatistics noisy{Values(d * d), Values(d)};
        ScalarNoise source(RandomKey::fromSeed(4));
        SspNoise{isLaplace, 3, 40}.addTo(noisy, source);
        Values diagonal;
        Values above;
        for (std::size_t i = 0; i < d; ++i)
            for (std::size_t j = i; j < d; ++j) {
                expect(noisy.gram[i * d + j] == noisy.gram[j * d + i]);
                (i == j ? diagonal : above).push_back(noisy.gram[i * d + j]);
            }
        const auto cdf = isLaplace ? laplaceCdf : normalCdf;
        expectDistribution(diagonal, cdf, 3);
        expectDistribution(above, cdf, 3);
        expectDistribution(noisy.moments, cdf, 40);
    }
}

/// With XᵀX = λI far above the noise, λ(β − β*) is the noise on Xᵀy less that on XᵀX times β*.
/// So β* = 0 shows the first noise, and with little of that, β* = (b, 0) shows the second.
void expectNoise(const std::string& name, const Budget& budget, double (*cdf)(double),
                 double onGram, double onMoments) {
    constexpr int perAxis = 1000;
    constexpr double x = 1.5; // 0.5 times a radius of 3
    constexpr double y = 8;   // 2 times a radius of 4
    const Metadata metadata{.dimension = 2, .featureRadius = 3, .targetRadius = 4};
    const auto algorithm = regressor(name, {{"model.C_x_clip", 0.5}, {"model.C_y_clip", 2.0}});
    const auto errorsWith = [&](double target) {
        Values values;
        for (int row = 0; row < perAxis; ++row)
            values.insert(values.end(), {100, 0, target, 0, 100, 0});
        const RegressionRecords rows(2, values);
        Values errors(3000);
        for (std::size_t seed = 0; seed < errors.size(); ++seed)
            errors[seed] = perAxis * x * x * fit(*algorithm, metadata, rows, budget, seed)[1];
        return errors;
    };
    const Values ofMoments = errorsWith(0);
    expectDistribution(ofMoments, cdf, onMoments * x * y);
    // The seeds are the same, so the difference leaves the noise on XᵀX alone.
    Values ofGram = errorsWith(1000);
    std::ranges::transform(ofGram, ofMoments, ofGram.begin(), std::minus());
    expectDistribution(ofGram, cdf, onGram * x * x * (y / x));
    const double meanSize = cdf == laplaceCdf ? 1 : std::sqrt(2 / std::numbers::pi);
    expectNear(meanPower(ofMoments, 1) / (onMoments * x * y) / meanSize, 1, 0.06);
    expectNear(meanPower(ofGram, 1) / (onGram * x * y) / meanSize, 1, 0.06);
}

void fitsHaveTheNoiseOfTheirBudget() {
    constexpr double root2 = std::numbers::sqrt2;
    constexpr double root3 = std::numbers::sqrt3;
    const ApproximateBudget usual(1, 1e-5);
    expectNoise("vanilla_ssp", PureBudget(0.5), laplaceCdf, 3 / 0.5, 2 * root2 / 0.5);
    expectNoise("vanilla_ssp", usual, normalCdf, root2 * kUsualNoise, root2 * kUsualNoise);
    expectNoise("vanilla_ssp", ZcdpBudget(0.125), normalCdf, root2 * 2, root2 * 2);
    expectNoise("ada_ssp", usual, normalCdf, root3 * kUsualNoise, root3 * kUsualNoise);
    expectNoise("ada_ssp", ZcdpBudget(0.125), normalCdf, root3 * 2, root3 * 2);

    const auto laplace = SspNoise::within(PureBudget(4), 2, {2, 5}, 9);
    expectAllNear({laplace.onGram, laplace.onMoments}, {10 * 4 / 4.0, 2 * 3 * 10 / 4.0}, 1e-12);
}

void ridgeFollowsItsFormula() {
    // With p = 0.0125, Φ⁻¹(1 − p) = 2.2414027. Each dimension takes another of the two bounds.
    const AdaSsp algorithm({}, 0.05);
    expectNear(algorithm.ridge(-5, 3, 1), 2 * 3 * 3.1859610, 1e-5);
    expectNear(algorithm.ridge(0, 3, 50), 2 * 3 * 18.6251802, 1e-5);
    expectNear(algorithm.ridge(20, 3, 2), 2 * 3 * 4.8034658 - (20 - 3 * 2.2414027), 1e-5);
    expect(algorithm.ridge(40, 3, 2) == 0);
    expectNear(leastEigenvalue({{2, -1, 0, -1, 2, -1, 0, -1, 2}, Values(3)}),
               2 - std::numbers::sqrt2, 1e-14);
}

void ridgeTamesAnEmptyTable() {
    // β is about N(0, σ²) / 2W, whatever σ is. Without the ridge it is a ratio of noises.
    const RegressionRecords empty(2, {});
    const auto sizes = [&](const std::string& name) {
        Values first;
        for (std::uint64_t seed = 0; seed < 2000; ++seed)
            first.push_back(fit(*regressor(name), unitBall(2), empty, ZcdpBudget(1), seed)[0]);
        return std::sqrt(meanPower(first, 2));
    };
    expectNear(sizes("ada_ssp") * 2 * 4.8034658, 1.03, 0.06);
    expect(sizes("vanilla_ssp") > 3);
}

void littleNoiseGivesLeastSquares() {
    const GaussianCovariatesAndNoise generator{.dimension = 5, .trainingRows = 500};
    const auto rows = generator.generate(1).training;
    const Values exact = fit(*regressor("ols"), generator.metadata(), *rows, {});
    for (const char* name : {"vanilla_ssp", "ada_ssp"})
        expectAllNear(fit(*regressor(name), generator.metadata(), *rows, ZcdpBudget(1e18)), exact,
                      1e-8);
}

void leastSquaresIsExact() {
    expectAllNear(leastSquaresOf(2, {1, 1, 6, 1, 2, 5, 1, 3, 7, 1, 4, 10}), {3.5, 1.4}, 1e-13);
    expectAllNear(leastSquaresOf(2, {1, 2, 5, 3, 6, 15, -1, -2, -5}), {1, 2}, 1e-13); // least norm
    expectAllNear(leastSquaresOf(3, {1, 2, 2, 18}), {2, 4, 4}, 1e-13);
    expectAllNear(leastSquaresOf(2, {}), {0, 0}, 0);
    // The normal equations of these rows are singular in double precision.
    expectAllNear(leastSquaresOf(2, {1, 1, 3, 1e-9, 0, 1e-9, 0, 1e-9, 2e-9}), {1, 2}, 1e-6);

    Values oneHot; // an intercept and both categories, in several pieces
    for (int row = 0; row < 35'000; ++row)
        oneHot.insert(oneHot.end(), {1, 1, 0, 3, 1, 0, 1, 9});
    expectAllNear(leastSquaresOf(3, oneHot), {4, -1, 5}, 1e-9);
}

void onlyUnsolvableEquationsReleaseNothing() {
    const auto releases = [](Values gram, Values moments) {
        return releaseSolution({std::move(gram), std::move(moments)}).index() == 0;
    };
    expect(!releases({0}, {1}) && !releases({1, 2, 2, 4}, {1, 1}) &&
           !releases(Values(9), Values(3)));
    expect(!releases({1e-300}, {1e300}) && !releases({kNan, 0, 0, 1}, {1, 1}));
    expectAllNear(solve({{0, 2, 2, -1}, {6, -1}}).value_or(Values()), {1, 3}, 1e-15);

    const RegressionRecords hostile(2, {kNan, kInfinity, -kInfinity, 1e308, -1e308, kNan, 0, 0, 0});
    for (const char* name : {"vanilla_ssp", "ada_ssp"})
        expect(std::isfinite(fit(*regressor(name), unitBall(2), hostile, ZcdpBudget(1))[0]));
}

void noiseComesFromTheSecretKey() {
    const RegressionRecords rows(1, {1, 1});
    for (const char* name : {"vanilla_ssp", "ada_ssp"}) {
        const auto fitted = [&](bool isSecure) {
            const Outcome outcome = regressor(name)->run(unitBall(1), rows, ZcdpBudget(1),
                                                         Randomness::create(1, isSecure));
            return dynamic_cast<const LinearModel&>(*std::get<0>(outcome)).coefficients;
        };
        expect(fitted(false) == fitted(false) && fitted(true) != fitted(true));
    }
}

void plansStateOrRefuseTheBudget() {
    const auto plan = [](const std::string& name, const Allowance& budget,
                         const std::map<std::string, Value>& changes = {}) {
        return regressor(name, changes)->plan(unitBall(2), budget);
    };
    const PrivacyStatement pure = plan("vanilla_ssp", PureBudget(2)).privacy;
    expect(pure.guarantee && pure.unit == "record" && pure.epsilon == 2 && pure.delta == 0);
    const AlgorithmPlan weak =
        plan("ada_ssp", ZcdpBudget(0.5), {{"differential_privacy.delta", 0.01}});
    expect(weak.privacy.rho == 0.5 && weak.privacy.delta == 0.01 && weak.notes.size() == 1);
    const PrivacyStatement seeded =
        plan("ada_ssp", ZcdpBudget(1), {{"differential_privacy.secure_rng", false}}).privacy;
    expect(seeded.simulation && !seeded.guarantee && seeded.delta == 1e-5);
    expect(!plan("ols", {}).privacy.guarantee && !plan("ols", {}).privacy.epsilon);

    using Case = std::pair<std::string, Allowance>;
    for (const Case& refused : {Case{"ols", ZcdpBudget(1)}, Case{"vanilla_ssp", {}},
                                Case{"ada_ssp", {}}, Case{"ada_ssp", PureBudget(1)}}) {
        expectThrows<InputError>([&] { plan(refused.first, refused.second); });
        expectThrows<InputError>([&] {
            fit(*regressor(refused.first), unitBall(2), RegressionRecords(2, {}), refused.second);
        });
    }
}

void rowsSliceAndScore() {
    const RegressionRecords rows(2, {1, 2, 3, 4, 5, 6, 7, 8, 10});
    const auto some = rows.slice(std::array<std::size_t, 2>{2, 0});
    const LinearModel model({1, 1});
    expectAllNear(squaredErrors(model, rowsOf(*some, unitBall(2))), {25, 0}, 0);
    expect(rows.slice({})->unitCount() == 0);
    const RegressionInstance instance{{}, {}, {}, Values{4, 5}, 3};
    expectNear(instance.errorOn(rows, model), 9 * (0 + 9 + 25) / 3.0, 1e-12);
    expect(instance.parameterError(model) == 5 && !RegressionInstance().parameterError(model));
}

void generatedRowsFollowTheirLaw() {
    const RegressionInstance instance = GaussianCovariatesAndNoise{3, 30'000}.generate(5);
    const Values truth = instance.truth.value_or(Values());
    expectNear(3 * meanPower(truth, 2), 1, 1e-14);
    for (const auto& rows : {instance.training, instance.validation, instance.test}) {
        Values sums; // its variance would show a correlation
        Values noise;
        for (std::size_t index = 0; index < rows->unitCount(); ++index) {
            const auto row = rows->row(index);
            sums.push_back(row[0] + row[1] + row[2]);
            noise.push_back(row[3] -
                            std::inner_product(truth.begin(), truth.end(), row.begin(), 0.));
        }
        expectDistribution(sums, normalCdf, std::numbers::sqrt3);
        expectDistribution(noise, normalCdf, 1);
    }
    const auto first = [](const auto& rows, std::size_t index) { return rows->row(index)[0]; };
    expect(first(instance.training, 0) != first(instance.validation, 0) &&
           first(instance.validation, 0) != first(instance.test, 0) &&
           first(instance.training, 0) != first(instance.training, 8192));
    expect(first(GaussianCovariatesAndNoise{3, 9}.generate(5).training, 8) ==
           first(instance.training, 8));
    expect(GaussianCovariatesAndNoise{3, 9}.generate(6).truth != truth);

    const auto wide = GaussianCovariatesAndNoise{400, 1}.generate(0).training;
    expectNear(400 * meanPower({wide->row(0).begin(), wide->row(0).end() - 1}, 2), 100, 1e-10);
}

void threadsChangeNothing() {
    const GaussianCovariatesAndNoise generator{.dimension = 3, .trainingRows = 70'000};
    const auto results = [&] {
        const auto rows = generator.generate(0).training;
        return std::pair(SufficientStatistics::ofClipped(*rows, {2, 1}).gram, leastSquares(*rows));
    };
    const auto expected = results();
    // Inside a parallel loop, another runs on one thread.
    parallelFor(2, [&](std::size_t) { expect(results() == expected); });
}

} // namespace

Checks regression() {
    return {{"statistics match a plain loop", statisticsMatchAPlainLoop},
            {"no row exceeds the sensitivities", noRowExceedsTheSensitivities},
            {"scalar noise has its distributions", scalarNoiseHasItsDistributions},
            {"noise is mirrored", noiseIsMirrored},
            {"fits have the noise of their budget", fitsHaveTheNoiseOfTheirBudget},
            {"the ridge follows its formula", ridgeFollowsItsFormula},
            {"the ridge tames an empty table", ridgeTamesAnEmptyTable},
            {"little noise gives least squares", littleNoiseGivesLeastSquares},
            {"least squares is exact", leastSquaresIsExact},
            {"only unsolvable equations release nothing", onlyUnsolvableEquationsReleaseNothing},
            {"noise comes from the secret key", noiseComesFromTheSecretKey},
            {"plans state or refuse the budget", plansStateOrRefuseTheBudget},
            {"rows slice and score", rowsSliceAndScore},
            {"generated rows follow their law", generatedRowsFollowTheirLaw},
            {"threads change nothing", threadsChangeNothing}};
}

} // namespace pb::checks
