#include "privacy/noise.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace pb::checks {
namespace {

std::vector<float> noise(std::size_t count, double deviation, const RandomKey& key) {
    std::vector<float> values(count);
    GaussianNoise{deviation, key}.addTo(values);
    return values;
}

void streamIsChaCha20() {
    RandomStream stream{RandomKey(Sha256::Digest{})}; // RFC 8439, appendix A.1, vector 1
    expect(stream.next() == 0x903df1a0ade0b876ULL && stream.next() == 0x28bd8653e56a5d40ULL);
}

void noiseIsGaussian() {
    constexpr double deviation = 0.37;
    constexpr std::size_t count = 2'000'003;
    std::vector<float> values = noise(count, deviation, RandomKey::fromSeed(4));
    const double error = 1 / std::sqrt(count);
    const auto meanOf = [&](auto term) {
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i)
            sum += term(values[i] / deviation, i);
        return sum / count;
    };
    expectNear(meanOf([](double z, std::size_t) { return z; }), 0, 4 * error);
    expectNear(meanOf([](double z, std::size_t) { return z * z; }), 1, 6 * error);
    expectNear(meanOf([](double z, std::size_t) { return z * z * z * z; }), 3, 40 * error);
    for (const std::size_t lag : {1, 256, 512, 32'768}) // neighbours, pairs, blocks and streams
        expectNear(meanOf([&](double z, std::size_t i) {
                       return z * values[(i + lag) % count] / deviation;
                   }),
                   0, 4 * error);

    std::ranges::sort(values);
    const auto cumulative = [](double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; };
    for (std::size_t i = 0; i < count; i += 997) // Kolmogorov-Smirnov, at the 0.1% level
        expectNear(cumulative(values[i] / deviation), static_cast<double>(i) / count,
                   1.95 * error + 0.2 / 256); // and half a step of the grid
    const auto outliers =
        std::ranges::count_if(values, [](float value) { return std::abs(value) > 4 * deviation; });
    expectNear(static_cast<double>(outliers), 2 * cumulative(-4) * count, 45);
}

// Adding noise to 0 and to a neighbour's sum must reach the same floats, or one value could tell
// them apart for certain (Mironov 2012, Haney et al. 2022). Plain fp32 addition fails this.
void neighboursReachTheSameValues() {
    const auto nearZero = [](float sum, std::uint64_t seed) {
        std::vector<float> values(400'000, sum);
        GaussianNoise{1.3, RandomKey::fromSeed(seed), 7}.addTo(values);
        std::set<std::uint32_t> reached;
        for (const float value : values)
            if (std::abs(value) < 0.25)
                reached.insert(std::bit_cast<std::uint32_t>(value));
        return reached;
    };
    const std::set<std::uint32_t> reached = nearZero(0, 1);
    expect(reached.size() == 2 * 448 - 1, "every step of 1/256 within 7/4 of zero");
    expect(reached == nearZero(0.7312345F, 2) && reached == nearZero(-1e-4F, 3));
}

void roundingKeepsASmallSignal() {
    constexpr float signal = 1e-3F; // a quarter of the grid
    const RandomKey key = RandomKey::fromSeed(8);
    const std::vector<float> without = noise(100'000, 1, key);
    std::vector<float> with(without.size(), signal);
    GaussianNoise{1, key}.addTo(with);
    expectNear((std::accumulate(with.begin(), with.end(), 0.0) -
                std::accumulate(without.begin(), without.end(), 0.0)) /
                   100'000,
               signal, 3e-5);
}

void onlyTheSeededHalfRepeats() {
    const auto draw = [](bool secure) {
        return noise(8, 1, Randomness::create(42, secure).secret);
    };
    const std::vector<float> secret = draw(true);
    const std::vector<float> simulated = draw(false);
    expect(secret != draw(true) && simulated == draw(false));
    expect(Randomness::create(42, true).seeded.number() ==
           Randomness::create(42, false).seeded.number());
    const RandomKey key = RandomKey::fromSeed(5);
    expect(noise(8, 1, key.derive("noise", 0)) != noise(8, 1, key.derive("noise", 1)));
}

void samplingIsPoisson() {
    constexpr int lots = 4000;
    double sum = 0;
    double squares = 0;
    for (int lot = 0; lot < lots; ++lot) {
        const auto size =
            static_cast<double>(poissonSample(200, 0.1, RandomKey::fromSeed(lot)).size());
        sum += size;
        squares += (size - 20) * (size - 20);
    }
    expectNear(sum / lots, 20, 0.3);
    expectNear(squares / lots, 18, 1.7); // nq(1 − q); fixed-size batches would give 0
    expect(poissonSample(50, 1, RandomKey::fromSeed(0)).size() == 50);
}

void gammaHasItsMean() {
    RandomStream random(RandomKey::fromSeed(6));
    constexpr int draws = 40'000;
    for (const double shape : {0.1, 1.0, 7.0}) {
        double sum = 0;
        for (int draw = 0; draw < draws; ++draw)
            sum += std::exp(random.logGamma(shape));
        expectNear(sum / draws, shape, 4 * std::sqrt(shape / draws));
    }
}

} // namespace

Checks randomness() {
    return {{"the stream is ChaCha20", streamIsChaCha20},
            {"noise is Gaussian", noiseIsGaussian},
            {"neighbours reach the same values", neighboursReachTheSameValues},
            {"rounding keeps a small signal", roundingKeepsASmallSignal},
            {"only the seeded half repeats", onlyTheSeededHalfRepeats},
            {"sampling is Poisson", samplingIsPoisson},
            {"gamma draws have their mean", gammaHasItsMean}};
}

} // namespace pb::checks
