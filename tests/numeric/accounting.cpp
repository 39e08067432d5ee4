#include "base/error.h"
#include "base/text.h"
#include "privacy/calibration.h"
#include "privacy/cyclic_sum.h"
#include "privacy/gaussian.h"
#include "privacy/privacy_loss.h"
#include "privacy/rdp.h"
#include "tests/numeric/check.h"

#include <cmath>
#include <numbers>

namespace pb::checks {
namespace {

using enum Accountant;
using Wide = long double;

ChargesAtNoise stepsAt(double rate, double steps) {
    return [=](double noise) { return Charges{{{rate, noise}, std::llround(steps)}}; };
}

double epsilonOf(Accountant accountant, double rate, double noise, double steps, double delta) {
    return account(stepsAt(rate, steps)(noise), delta, accountant).epsilon;
}

Wide upperTail(Wide z) {
    return std::erfc(z / std::numbers::sqrt2_v<Wide>) / 2;
}

/// The best test of one release is a threshold on its output. It holds for negative ε too.
Wide exactDelta(const SampledGaussian& mechanism, Neighbour neighbour, Wide epsilon) {
    const Wide q = mechanism.sampleRate;
    const Wide shift = 1 / Wide{mechanism.noiseMultiplier};
    const Wide odds = std::exp(epsilon);
    if (neighbour == Neighbour::Added)
        return 1 - odds + odds * exactDelta(mechanism, Neighbour::Removed, -epsilon);
    if (odds <= 1 - q)
        return 1 - odds;
    const Wide threshold = std::log((odds - 1 + q) / q) / shift + shift / 2;
    return q * upperTail(threshold - shift) - (odds - 1 + q) * upperTail(threshold);
}

/// Two releases with a unit removed, by integrating over the first one's output.
Wide exactDelta(const SampledGaussian& first, const SampledGaussian& second, Wide epsilon) {
    const Wide shift = 1 / Wide{first.noiseMultiplier};
    constexpr int perDeviation = 200;
    Wide sum = 0;
    for (int point = -12 * perDeviation; point < 16 * perDeviation; ++point) {
        const Wide z = static_cast<Wide>(point) / perDeviation;
        const Wide ratio = 1 + first.sampleRate * std::expm1(shift * (z - shift / 2));
        sum += ratio * std::exp(-z * z / 2) *
               exactDelta(second, Neighbour::Removed, epsilon - std::log(ratio));
    }
    return sum / perDeviation / std::sqrt(2 * std::numbers::pi_v<Wide>);
}

void matchesReferenceEpsilons() {
    for (const auto& row : fixture("dpsgd_epsilon.csv")) {
        // dp_accounting has our orders but a loose series; Opacus has the exact series but fewer
        // orders. So the smaller of the two is the answer.
        const double rdp = std::min(row[4], row[5]);
        expectNear(epsilonOf(Rdp, row[1], row[0], row[2], row[3]), rdp, 1e-7 * rdp);
        // The reference's fixed grid is too coarse for tiny losses, and overstates them.
        const double pld = epsilonOf(Pld, row[1], row[0], row[2], row[3]);
        if (row[1] > 1e-3)
            expectNear(pld, row[6], 5e-4 * row[6]);
        expect(pld <= row[6] * 1.0005, formatExactly(pld) + " is looser than the reference");
    }
}

void matchesReferenceNoise() {
    for (const auto& row : fixture("dpsgd_noise.csv")) {
        const ApproximateBudget budget(row[0], row[1]);
        const double rdp = calibrateNoise(budget, stepsAt(row[2], row[3]), Rdp);
        expect(rdp <= row[4] + 1e-7, "more noise than dp_accounting needs");
        expectNear(rdp, row[4], 1e-3 * row[4]); // its loose series asks for slightly more
        const double pld = calibrateNoise(budget, stepsAt(row[2], row[3]), Pld);
        expect(pld <= row[5] * 1.0001, "more noise than dp_accounting needs by PLD");
        expectNear(pld, row[5], 1e-2 * row[5]);
    }
    expect(calibrateNoise(ApproximateBudget(1, 1e-5), stepsAt(32.0 / 5888, 9200), Pld) < 2.082408);
}

void pldIsJustAboveExactAnswers() {
    RandomStream random(RandomKey::fromSeed(4));
    for (int trial = 0; trial < 16; ++trial) {
        const SampledGaussian step{logUniform(random, 0.02, 0.9), logUniform(random, 0.6, 5)};
        const SampledGaussian other{trial % 2 == 0 ? 1 : 0.3, logUniform(random, 0.8, 20)};
        const double delta = logUniform(random, 1e-18, 1e-4);
        for (const Resolution resolution : {Resolution::Fine, Resolution::Coarse}) {
            const double slack = resolution == Resolution::Fine ? 0.999 : 0.98;
            const double one = pldEpsilon({{step, 1}}, delta, resolution);
            expect(exactDelta(step, Neighbour::Removed, one) <= delta, "one is understated");
            expect(exactDelta(step, Neighbour::Removed, one * slack) > delta, "one is loose");
            const double two = pldEpsilon({{other, 1}, {step, 1}}, delta, resolution);
            expect(exactDelta(other, step, two) <= delta, "two are understated");
            expect(exactDelta(other, step, two * slack) > delta, "two are loose");
        }
    }
}

// A rate just below 1 takes the grid and the FFT, but has the Gaussian's answer to seven digits.
void longCompositionsAreJustAboveTheGaussian() {
    for (const double steps : {10.0, 1e3, 1e5}) {
        for (const double delta : {1e-5, 1e-18, 1e-60}) {
            const double exact = gaussianEpsilon(2, delta);
            const double noise = 2 * std::sqrt(steps);
            expectNear(epsilonOf(Pld, 1, noise, steps, delta), exact, 1e-12 * exact);
            const double composed = epsilonOf(Pld, 1 - 1e-7, noise, steps, delta);
            expect(composed >= exact && composed < exact * 1.002, formatExactly(composed / exact));
        }
    }
}

void gridDominatesInBothDirections() {
    const SampledGaussian mechanism{0.4, 0.9};
    for (const Neighbour neighbour : {Neighbour::Removed, Neighbour::Added}) {
        const GridLoss grid = PrivacyLoss(mechanism, neighbour, 1e-9).onGrid(0.05);
        for (int hundredths = -100; hundredths <= 100; ++hundredths) {
            const double epsilon = hundredths / 100.0;
            double delta = grid.infiniteMass;
            for (std::size_t i = 0; i < grid.finite.losses.size(); ++i)
                delta += std::exp(grid.finite.logMasses[i]) *
                         std::max(0.0, -std::expm1(epsilon - grid.finite.losses[i]));
            const auto exact = static_cast<double>(exactDelta(mechanism, neighbour, epsilon));
            expect(delta >= exact - 1e-15, "understated");
            if (hundredths % 5 == 0) // the dots that are connected
                expectNear(delta, exact, 1e-8);
        }
    }
}

void fftBoundsItsOwnRounding() {
    constexpr int tosses = 4000;
    std::vector<double> coin(4096);
    coin[0] = coin[1] = 0.5;
    CyclicSum sum(coin.size());
    sum.add(coin, 1000);
    sum.add(coin, tosses - 1000);
    const std::vector<double> bounds = std::move(sum).upperBounds();
    Wide binomial = std::pow(Wide{0.5}, tosses);
    for (int heads = 0; heads <= tosses; ++heads) {
        expect(bounds[heads] >= binomial && bounds[heads] < binomial + 1e-11);
        binomial *= static_cast<Wide>(tosses - heads) / (heads + 1);
    }
}

void epsilonIsMonotone() {
    RandomStream random(RandomKey::fromSeed(1));
    for (int trial = 0; trial < 80; ++trial) {
        const Accountant accountant = trial % 4 == 0 ? Pld : Rdp;
        const double rate = logUniform(random, 1e-5, 0.8);
        const double noise = logUniform(random, 0.05, 50);
        const double steps = logUniform(random, 1, 1e6);
        const double delta = logUniform(random, 1e-18, 1e-3);
        const double epsilon = epsilonOf(accountant, rate, noise, steps, delta);
        expect(std::isfinite(epsilon) && epsilon <= epsilonOf(Rdp, rate, noise, steps, delta));
        expect(epsilonOf(accountant, rate * 1.2, noise, steps, delta) >= epsilon, "rate");
        expect(epsilonOf(accountant, rate, noise * 1.2, steps, delta) <= epsilon, "noise");
        expect(epsilonOf(accountant, rate, noise, steps * 2, delta) >= epsilon, "steps");
        expect(epsilonOf(accountant, rate, noise, steps, delta * 2) <= epsilon, "delta");
    }
}

void calibrationIsSafeAndTight() {
    RandomStream random(RandomKey::fromSeed(2));
    for (int trial = 0; trial < 16; ++trial) {
        const Accountant accountant = trial % 2 == 0 ? Pld : Rdp;
        const double epsilon = logUniform(random, 0.05, 50);
        const Charge steps{{logUniform(random, 1e-4, 1)}, std::llround(logUniform(random, 1, 1e5))};
        // Some runs first make a fixed release, and two whose noise follows the steps'.
        const double fixedNoise = gaussianNoise(ApproximateBudget(epsilon / 2, 1e-6));
        const std::int64_t others = trial % 4 < 2 ? 1 : 0;
        const auto chargesAt = [&](double noise) {
            return Charges{{{1, fixedNoise}, others},
                           {{1, 10 * noise}, 2 * others},
                           {{steps.mechanism.sampleRate, noise}, steps.count}};
        };
        const double noise =
            calibrateNoise(ApproximateBudget(epsilon, 1e-6), chargesAt, accountant);
        expect(account(chargesAt(noise), 1e-6, accountant).epsilon <= epsilon, "over budget");
        const double less = noise * (1 - (accountant == Pld ? 1e-4 : 1e-8));
        expect(account(chargesAt(less), 1e-6, accountant).epsilon > epsilon, "needless noise");
    }
}

void extremeInputIsAnswered() {
    const ApproximateBudget strict(0.01, 1e-18);
    const ChargesAtNoise million = stepsAt(1e-3, 1e6);
    const double byRdp = calibrateNoise(strict, million, Rdp);
    expect(RdpCurve::resolving(million(byRdp), 1e-18).orders().back() > 8000);
    // So many tiny losses add up to a Gaussian's, with noise σ / q√steps.
    expectNear(calibrateNoise(strict, million, Pld) / gaussianNoise(strict), 1, 2e-3);
    expect(byRdp > gaussianNoise(strict) && byRdp < 1.1 * gaussianNoise(strict));

    expect(account(million(kLeastNoise), 1e-5, Pld).accountant == Rdp);
    expect(account(stepsAt(0.01, 100)(0.04), 1e-5, Pld).accountant == Pld);
    expect(account(stepsAt(0.01, 1e15)(1), 1e-5, Pld).accountant == Rdp);
    for (const double noise : {kLeastNoise, 0.05, kMostNoise}) {
        for (const double rate : {1e-15, 0.5, 1.0}) {
            const double epsilon = epsilonOf(Pld, rate, noise, 1e6, 1e-100);
            expect(std::isfinite(epsilon) && epsilon > 0, "δ cannot cover these releases");
        }
    }
    expectThrows<InputError>(
        [] { calibrateNoise(ApproximateBudget(1e-6, 1e-100), stepsAt(1, 100), Pld); });
}

} // namespace

Checks accounting() {
    return {
        {"matches the reference epsilons", matchesReferenceEpsilons},
        {"matches the reference noise", matchesReferenceNoise},
        {"PLD is just above exact answers", pldIsJustAboveExactAnswers},
        {"long compositions are just above the Gaussian", longCompositionsAreJustAboveTheGaussian},
        {"the grid dominates in both directions", gridDominatesInBothDirections},
        {"the FFT bounds its own rounding", fftBoundsItsOwnRounding},
        {"epsilon is monotone", epsilonIsMonotone},
        {"calibration is safe and tight", calibrationIsSafeAndTight},
        {"extreme input is answered", extremeInputIsAnswered}};
}

} // namespace pb::checks
