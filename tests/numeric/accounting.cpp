#include "base/text.h"
#include "privacy/ledger.h"
#include "tests/numeric/check.h"
#include "training/dp_options.h"

#include <cmath>

namespace pb::checks {
namespace {

double epsilonOf(double rate, double noise, std::int64_t steps, double delta) {
    return RdpCurve({rate, noise}).repeated(steps).epsilon(delta);
}

double logUniform(RandomStream& random, double lower, double upper) {
    return std::exp(random.uniform(std::log(lower), std::log(upper)));
}

// dp_accounting has our orders but a loose series; Opacus has the exact series but fewer orders.
// So the smaller of the two is the answer.
void matchesReferenceEpsilons() {
    for (const auto& row : fixture("rdp_epsilon.csv")) {
        const double expected = std::min(row[4], row[5]);
        expectNear(epsilonOf(row[1], row[0], std::llround(row[2]), row[3]), expected,
                   1e-7 * expected);
    }
}

void matchesReferenceNoise() {
    for (const auto& row : fixture("rdp_noise.csv")) {
        const double noise =
            calibrateNoise(ApproximateBudget(row[0], row[1]), row[2], std::llround(row[3]));
        expect(noise <= row[4] + 1e-7, "more noise than dp_accounting needs");
        expectNear(noise, row[4], 1e-3 * row[4]); // its loose series asks for slightly more
    }
}

void epsilonIsMonotone() {
    RandomStream random(RandomKey::fromSeed(1));
    for (int trial = 0; trial < 60; ++trial) {
        const double rate = logUniform(random, 1e-5, 0.8);
        const double noise = logUniform(random, 0.05, 50);
        const auto steps = std::llround(logUniform(random, 1, 1e6));
        const double delta = logUniform(random, 1e-18, 1e-3);
        const double epsilon = epsilonOf(rate, noise, steps, delta);
        expect(std::isfinite(epsilon));
        expect(epsilonOf(rate * 1.2, noise, steps, delta) >= epsilon, "rate");
        expect(epsilonOf(rate, noise * 1.2, steps, delta) <= epsilon, "noise");
        expect(epsilonOf(rate, noise, steps * 2, delta) >= epsilon, "steps");
        expect(epsilonOf(rate, noise, steps, delta * 2) <= epsilon, "delta");
    }
}

void calibrationIsSafeAndTight() {
    RandomStream random(RandomKey::fromSeed(2));
    for (int trial = 0; trial < 12; ++trial) {
        const double epsilon = logUniform(random, 0.05, 50);
        const double rate = logUniform(random, 1e-4, 1);
        const auto steps = std::llround(logUniform(random, 1, 1e5));
        const double noise = calibrateNoise(ApproximateBudget(epsilon, 1e-6), rate, steps);
        expect(epsilonOf(rate, noise, steps, 1e-6) <= epsilon, "over budget");
        expect(epsilonOf(rate, noise * (1 - 1e-6), steps, 1e-6) > epsilon, "needless noise");
    }
}

void budgetFamiliesAreKeptApart() {
    expectNear(calibrateNoise(ZcdpBudget(0.5), 0.01, 100), 10, 1e-7); // ρ = steps / 2σ²
    expectThrows<InputError>([] { calibrateNoise(PureBudget(1), 0.01, 100); });
    expectThrows<InputError>([] { calibrateNoise(ApproximateBudget(1e-6, 1e-100), 1, 100); });
    for (const double bad : {0.0, -1.0, double{NAN}, double{INFINITY}}) {
        expectThrows<InputError>([&] { PureBudget{bad}; });
        expectThrows<InputError>([&] { ApproximateBudget(1, bad); });
        expectThrows<InputError>([&] { ZcdpBudget{bad}; });
    }
    expectThrows<InputError>([] { ApproximateBudget(1, 1); });
}

void ledgerStopsAtItsCeiling() {
    const DpSgdPlan plan = DpOptions{.lotSize = 10}.plan(100, 5, ApproximateBudget(2, 1e-5));
    expect(plan.summary.steps == 50 && plan.mechanism.sampleRate == 0.1);
    Ledger ledger(plan.ceiling, {{plan.mechanism, 20}});
    for (int step = 20; step < 50; ++step)
        ledger.charge(plan.mechanism);
    expect(!ledger.affords(plan.mechanism));
    expectThrows<Error>([&] { ledger.charge(plan.mechanism); });
    expect(ledger.releases() == 50);
    expect(ledger.spent().epsilon(1e-5) == plan.summary.privacy.epsilon);
}

void epsilonIsACeilingAndNoiseAFloor() {
    const auto planned = [](std::optional<double> floor, const Allowance& budget) {
        return DpOptions{.lotSize = 32, .noiseFloor = floor}.plan(5888, 50, budget).summary;
    };
    const ApproximateBudget one(1, 1e-5);
    expectNear(planned(1, one).privacy.noiseMultiplier.value_or(0), 2.24142022, 1e-7);
    expect(planned(1, one).notes.size() == 1, "the user is told");
    expectNear(planned(4, one).privacy.epsilon.value_or(0), 0.51099985, 1e-7);
    expectNear(planned(1, {}).privacy.epsilon.value_or(0), 3.21125462, 1e-7);
    expect(!DpOptions{.secure = false}.plan(100, 1, one).summary.privacy.guarantee);
}

void privacyFiguresRoundUp() {
    expect(formatRoundedUp(1.0001) == "1.01" && formatRoundedUp(0.9999999) == "1");
    expect(formatRoundedUp(1e-5) == "1e-5" && formatRoundedUp(0) == "0");
    RandomStream random(RandomKey::fromSeed(3));
    for (int trial = 0; trial < 2000; ++trial) {
        const double value = logUniform(random, 1e-9, 1e9);
        const double shown = parseNumber(formatRoundedUp(value)).value_or(0);
        expect(shown >= value && shown <= value * 1.011, formatExactly(value));
    }
}

} // namespace

Checks accounting() {
    return {{"matches the reference epsilons", matchesReferenceEpsilons},
            {"matches the reference noise", matchesReferenceNoise},
            {"epsilon is monotone", epsilonIsMonotone},
            {"calibration is safe and tight", calibrationIsSafeAndTight},
            {"budget families are kept apart", budgetFamiliesAreKeptApart},
            {"the ledger stops at its ceiling", ledgerStopsAtItsCeiling},
            {"epsilon is a ceiling and noise a floor", epsilonIsACeilingAndNoiseAFloor},
            {"privacy figures round up", privacyFiguresRoundUp}};
}

} // namespace pb::checks
