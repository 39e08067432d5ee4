#include "base/error.h"
#include "federated/secagg/quantiser.h"
#include "federated/secagg/secure_sum.h"
#include "privacy/discrete_noise.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace pb::checks {
namespace {

using secagg::Quantiser;
using secagg::WordSize;

/// The weighted mean of three clients' updates, through a secure sum.
template <typename Word>
void meanIsWithinAStep(int bits) {
    constexpr std::size_t length = 20'001;
    constexpr std::array<std::uint64_t, 3> weights = {5000, 1, 887};
    const Quantiser quantiser(bits, 0.5);
    const RandomKey key = RandomKey::fromSeed(bits);
    RandomStream random(key);
    std::vector<Word> sum(length);
    secagg::SecureSum<Word> round({3, 3, 2, 2}, {sum}, key);
    std::vector<double> exact(length);
    std::vector<float> values(length);
    std::vector<Word> words(length);
    for (std::size_t client = 0; client < 3; ++client) {
        for (std::size_t i = 0; i < length; ++i) {
            values[i] = static_cast<float>(random.uniform(-0.5, 0.5));
            exact[i] += static_cast<double>(weights[client]) * values[i] / 5888;
        }
        expect(quantiser.encode<Word>(values, weights[client], key.derive("rounding", client),
                                      words) == 0);
        round.contribute(client, words);
    }
    expect(round.open().has_value());
    quantiser.decode<Word>(sum, 5888, values);
    for (std::size_t i = 0; i < length; ++i)
        expectNear(values[i], exact[i], quantiser.step() + 0x1p-25);
}

void quantisedMeanIsClose() {
    meanIsWithinAStep<std::uint32_t>(2);
    meanIsWithinAStep<std::uint32_t>(16);
    meanIsWithinAStep<std::uint64_t>(32);
}

void roundingIsUnbiased() {
    const Quantiser quantiser(4, 7); // steps of 1
    std::vector<std::uint32_t> words(100'000);
    for (const float value : {0.F, 0.01F, -0.3F, 2.5F, -6.9F, 7.F}) {
        std::vector<float> values(words.size(), value);
        expect(quantiser.encode<std::uint32_t>(values, 1, RandomKey::fromSeed(1), words) == 0);
        quantiser.decode<std::uint32_t>(words, 1, values);
        const double up = value - std::floor(value);
        expectNear(std::accumulate(values.begin(), values.end(), 0.0) / 1e5, value,
                   4 * std::sqrt(up * (1 - up) / 1e5));
    }
}

void saturationIsCounted() {
    const Quantiser quantiser(16, 2);
    std::vector<float> values = {2, -2, 2.001F, -3e38F, NAN, INFINITY, -INFINITY, 0};
    std::vector<std::uint64_t> words(values.size());
    expect(quantiser.encode<std::uint64_t>(values, 3, RandomKey::fromSeed(2), words) == 5);
    quantiser.decode<std::uint64_t>(words, 3, values);
    expect(values == std::vector<float>{2, -2, 2, -2, 0, 0, 0, 0});
}

void sumsCannotOverflow() {
    const Quantiser quantiser(16, 1);
    constexpr std::uint64_t most = 65'538; // × 32,767 = 2³¹ − 2
    expect(quantiser.wordFor(most) == WordSize::Bits32);
    expect(quantiser.wordFor(most + 1) == WordSize::Bits64);
    std::vector<float> values = {1, -1};
    std::vector<std::uint32_t> words(2);
    std::ignore = quantiser.encode<std::uint32_t>(values, most, RandomKey::fromSeed(3), words);
    quantiser.decode<std::uint32_t>(words, most, values);
    expect(values == std::vector<float>{1, -1});
    expectThrows<std::invalid_argument>(
        [&] { quantiser.decode<std::uint32_t>(words, most + 1, values); });
    expectThrows<InputError>([] { std::ignore = Quantiser(32, 1).wordFor(1ULL << 33U); });
}

void discreteNoiseIsGaussianToTheLastBit() {
    constexpr std::size_t count = 200'003;
    const double error = 1 / std::sqrt(count);
    for (const double deviation : {0x1p15, 1.3e6, 0x1p30 - 1e-3, 1.1e12}) {
        std::vector<std::uint64_t> words(count);
        DiscreteNoise(deviation).addTo(words, RandomKey::fromSeed(std::ilogb(deviation)));
        for (int shift = 0; shift + 8 <= std::ilogb(deviation); ++shift)
            expectUniformByte(words, shift);
        std::vector<double> z(count);
        std::ranges::transform(words, z.begin(), [&](std::uint64_t word) {
            return static_cast<double>(static_cast<std::int64_t>(word)) / deviation;
        });
        for (const std::size_t lag : {0, 1, 8192}) // the variance, neighbours and pieces
            expectNear(std::inner_product(z.begin() + static_cast<std::ptrdiff_t>(lag), z.end(),
                                          z.begin(), 0.0) /
                           count,
                       lag == 0 ? 1 : 0, 5 * error);
        std::ranges::sort(z);
        for (std::size_t i = 0; i < count; i += 499) // Kolmogorov-Smirnov, at the 0.1% level
            expectNear(std::erfc(-z[i] / std::numbers::sqrt2) / 2, static_cast<double>(i) / count,
                       1.95 * error);
    }
}

void allButOneShareSuffice() {
    constexpr std::size_t length = 100'000;
    constexpr double clipNorm = 0.7;
    constexpr double deviation = 1.5 * clipNorm;
    for (const std::size_t clients : {2, 3, 5}) {
        const DistributedGaussian mechanism({clients, 1000, length, clipNorm, 1.5});
        const RandomKey key = RandomKey::fromSeed(clients);
        std::vector<std::uint64_t> sum(length);
        secagg::SecureSum<std::uint64_t> round(secagg::Layout::needingEveryone(clients), {sum},
                                               key);
        std::vector<float> values(length, -700); // as large as a clipped sum gets
        std::vector<std::uint64_t> words(length);
        for (std::size_t client = 0; client < clients; ++client) {
            expect(mechanism.encode(values, key.derive("noise", client), words) == 0);
            round.contribute(client, words);
        }
        const auto count = static_cast<double>(clients);
        expect(round.open().has_value());
        mechanism.decode(sum, values, 2);
        double squares = 0;
        for (const float value : values)
            squares += std::pow((2 * value + 700 * count) / deviation, 2);
        expectNear(squares / length * (count - 1) / count, 1, 6 / std::sqrt(length));
        expect(mechanism.shareDeviation() * std::sqrt(count - 1) > deviation);
    }
}

void roundingStaysWithinTheSensitivity() {
    for (const std::size_t length : {1, 12'000, 11'200'000, 86'000'000}) {
        const DistributedGaussian mechanism({3, 1'000'000, length, 0.3, 1});
        expect(mechanism.sensitivity() > 0.3 && mechanism.sensitivity() < 0.3 * (1 + 1e-6));
    }
    // The worst case: a tiny shift carries every value over a rounding boundary.
    const DistributedGaussian mechanism({2, 1, 400, 1, 1});
    const auto encoded = [&](double steps) {
        std::vector<std::uint64_t> words(400);
        expect(mechanism.encode(std::vector(400, static_cast<float>(steps * mechanism.grid())),
                                RandomKey::fromSeed(4), words) == 0);
        return words.back();
    };
    expect(encoded(0.501) - encoded(0.499) == 1);
    expectNear(mechanism.sensitivity(), 1 + 20 * mechanism.grid(), 1e-15);
}

void wideWordsNeverWrap() {
    const auto refuses = [](const DistributedGaussian::Shape& shape) {
        expectThrows<InputError>([&] { std::ignore = DistributedGaussian(shape); });
    };
    refuses({1, 100, 100, 1, 1});
    refuses({1000, 1'000'000'000, 86'000'000, 1, 1});
    refuses({3, 100, 86'000'000, 1, 1e8});
    refuses({3, 100, 100, 1, INFINITY});
    std::vector<std::uint64_t> words(4);
    expect(DistributedGaussian({3, 10, 4, 1, 1})
               .encode(std::vector<float>{10, 1e30F, NAN, -10}, RandomKey::fromSeed(5), words) ==
           2);
}

} // namespace

Checks fixedPoint() {
    return {{"the quantised mean is within a step", quantisedMeanIsClose},
            {"rounding is unbiased", roundingIsUnbiased},
            {"saturation is counted", saturationIsCounted},
            {"sums cannot overflow", sumsCannotOverflow},
            {"discrete noise is Gaussian to the last bit", discreteNoiseIsGaussianToTheLastBit},
            {"all but one share of the noise suffice", allButOneShareSuffice},
            {"rounding stays within the sensitivity", roundingStaysWithinTheSensitivity},
            {"wide words never wrap", wideWordsNeverWrap}};
}

} // namespace pb::checks
