#include "base/text.h"
#include "privacy/conversions.h"
#include "privacy/gaussian.h"
#include "privacy/ledger.h"
#include "tests/numeric/check.h"
#include "training/dp_options.h"

#include <cmath>

namespace pb::checks {
namespace {

void matchesReferenceGaussians() {
    for (const auto& row : fixture("gaussian.csv")) {
        const ApproximateBudget budget(row[0], row[1]);
        const double noise = gaussianNoise(budget);
        expect(noise * row[2] >= row[3], "too little noise");
        expectNear(noise * row[2], row[3], 1e-10 * row[3]);
        expectNear(gaussianNoise(budget, 9), 3 * noise, 1e-12 * noise);
        const double epsilon = gaussianEpsilon(noise, row[1]);
        expect(epsilon <= row[0], "over budget");
        expectNear(epsilon, row[0], 1e-9 * row[0]);
    }
}

void matchesReferenceConversions() {
    for (const auto& row : fixture("zcdp.csv")) {
        const double epsilon = zcdpEpsilon(row[0], row[1]);
        expect(epsilon >= row[2], "ε is understated");
        expectNear(epsilon, row[2], 1e-10 * row[2]);
        const double pure = asPure(ZcdpBudget(row[0])).epsilon();
        expect(pure <= row[3], "the pure spend is too large");
        expectNear(pure, row[3], 1e-12 * row[3]);
        if (row[2] > 0) {
            const double rho = asZcdp(ApproximateBudget(row[2], row[1])).rho();
            expect(rho <= row[0], "ρ is too large");
            expectNear(rho, row[0], 1e-9 * row[0]);
        }
    }
}

void familiesAreKeptApart() {
    expect(asPure(ApproximateBudget(2, 1e-5)).epsilon() == 2);
    expectNear(gaussianNoise(ZcdpBudget(0.5), 100), 10, 1e-9); // ρ = releases / 2σ²
    const DpOptions options{.lotSize = 1};
    const PrivacyStatement zcdp = options.plan(100, 1, ZcdpBudget(0.5)).summary.privacy;
    expectNear(zcdp.noiseMultiplier.value_or(0), 10, 1e-7); // sampling earns nothing
    expect(zcdp.rho && zcdp.rho <= 0.5);

    expectThrows<InputError>([] { asZcdp(PureBudget(1)); });
    expectThrows<InputError>([] { gaussianNoise(PureBudget(1)); });
    expectThrows<InputError>([&] { std::ignore = options.plan(100, 1, PureBudget(1)); });
    for (const double bad : {0.0, -1.0, double{NAN}, double{INFINITY}}) {
        expectThrows<InputError>([&] { PureBudget{bad}; });
        expectThrows<InputError>([&] { ApproximateBudget(1, bad); });
        expectThrows<InputError>([&] { ZcdpBudget{bad}; });
    }
    expectThrows<InputError>([] { ApproximateBudget(1, 1); });
}

void ledgerStopsAtItsCeiling() {
    for (const Accountant accountant : {Accountant::Pld, Accountant::Rdp}) {
        for (const Budget& budget : {Budget(ApproximateBudget(2, 1e-5)), Budget(ZcdpBudget(2))}) {
            const DpSgdPlan plan =
                DpOptions{.lotSize = 10, .accountant = accountant}.plan(100, 20, budget);
            expect(plan.summary.steps == 200 && plan.mechanism.sampleRate == 0.1);
            Ledger ledger(plan.ceiling, {{plan.mechanism, 190}});
            for (int step = 190; step < 200; ++step)
                ledger.charge(plan.mechanism);
            expect(!ledger.affords(plan.mechanism) && !ledger.affords({1, 100}));
            expectThrows<Error>([&] { ledger.charge(plan.mechanism); });
            expect(ledger.releases() == 200);
            expect(ledger.epsilonSoFar() == plan.summary.privacy.epsilon);
        }
    }
}

void ledgerAccountsUnplannedReleases() {
    const DpSgdPlan plan = DpOptions{.lotSize = 10}.plan(100, 20, ApproximateBudget(2, 1e-5));
    Ledger ledger(plan.ceiling, {{{1, 4}, 1}});
    while (ledger.affords(plan.mechanism))
        ledger.charge(plan.mechanism);
    Charges spent = ledger.entries();
    const double epsilon = account(spent, 1e-5, Accountant::Pld).epsilon;
    expect(ledger.releases() < 200 && epsilon <= ledger.epsilonSoFar() &&
           ledger.epsilonSoFar() <= 2);
    ++spent.back().count;
    expect(!plan.ceiling.admits(spent), "it stopped too soon");

    const Ledger overspent(plan.ceiling, {{plan.mechanism, 400}});
    expect(!overspent.affords(plan.mechanism) && overspent.epsilonSoFar() > 2);
    expectThrows<std::invalid_argument>([&] { Ledger(plan.ceiling, {{plan.mechanism, -1}}); });
}

void epsilonSoFarIsACloseUpperBound() {
    const Charges planned = {{{1, 20}, 2}, {{0.05, 2}, 300}};
    const Ceiling ceiling{planned, Accountant::Pld, account(planned, 1e-5, Accountant::Pld).epsilon,
                          1e-5};
    Ledger ledger(ceiling);
    double previous = ledger.epsilonSoFar();
    expect(previous == 0);
    for (int release = 1; release <= 302; ++release) {
        ledger.charge(firstReleases(planned, release).back().mechanism);
        const double shown = ledger.epsilonSoFar();
        expect(shown >= previous, "it fell");
        previous = shown;
        if (release % 23 != 1)
            continue;
        const double epsilon = account(ledger.entries(), 1e-5, Accountant::Pld).epsilon;
        expect(shown >= epsilon && shown < epsilon + 0.03 * ceiling.epsilon);
    }
    expect(previous == ceiling.epsilon);
    for (const auto& [delta, shown] : epsilonByDelta(ceiling)) {
        const double epsilon = account(planned, delta, Accountant::Pld).epsilon;
        expect(shown >= epsilon && shown < 1.02 * epsilon);
    }
}

void epsilonIsACeilingAndNoiseAFloor() {
    const auto planned = [](std::optional<double> floor, const Allowance& budget) {
        const DpOptions options{.lotSize = 32, .noiseFloor = floor, .accountant = Accountant::Rdp};
        return options.plan(5888, 50, budget).summary;
    };
    const ApproximateBudget one(1, 1e-5);
    expectNear(planned(1, one).privacy.noiseMultiplier.value_or(0), 2.24142022, 1e-7);
    expect(planned(1, one).notes.size() == 1, "the user is told");
    expectNear(planned(4, one).privacy.epsilon.value_or(0), 0.51099985, 1e-7);
    expectNear(planned(1, {}).privacy.epsilon.value_or(0), 3.21125462, 1e-7);
    expect(!DpOptions{.secure = false}.plan(100, 1, one).summary.privacy.guarantee);
}

void statementNamesItsUnitAndAccountant() {
    const ApproximateBudget budget(1, 0.01);
    const DpOptions byGroup{.lotSize = 50, .unit = Unit::Group};
    const AlgorithmPlan plan = byGroup.plan(40, 3, budget).summary;
    expect(plan.privacy.unit == "group" && plan.privacy.accountant == "pld");
    expect(plan.notes.size() == 2);
    for (const Message& note : plan.notes)
        expect(note.text().contains("groups"), note.text());
    const auto excludesPeople = [](const AlgorithmPlan& summary) {
        return summary.privacy.text().text().contains("several records");
    };
    expect(!excludesPeople(plan) && excludesPeople(DpOptions().plan(40, 3, budget).summary));
    expect(DpOptions{.noiseFloor = 0.01}.plan(400, 3, {}).summary.privacy.accountant == "rdp");
}

void planningRepeatsExactly() {
    const auto planned = [] { return DpOptions().plan(5888, 50, ApproximateBudget(1, 1e-5)); };
    const DpSgdPlan first = planned();
    const DpSgdPlan again = planned();
    expect(first.mechanism == again.mechanism && first.ceiling.epsilon == again.ceiling.epsilon);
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

Checks budgets() {
    return {{"matches the reference Gaussians", matchesReferenceGaussians},
            {"matches the reference conversions", matchesReferenceConversions},
            {"families are kept apart", familiesAreKeptApart},
            {"the ledger stops at its ceiling", ledgerStopsAtItsCeiling},
            {"the ledger accounts unplanned releases", ledgerAccountsUnplannedReleases},
            {"epsilon so far is a close upper bound", epsilonSoFarIsACloseUpperBound},
            {"epsilon is a ceiling and noise a floor", epsilonIsACeilingAndNoiseAFloor},
            {"the statement names its unit and accountant", statementNamesItsUnitAndAccountant},
            {"planning repeats exactly", planningRepeatsExactly},
            {"privacy figures round up", privacyFiguresRoundUp}};
}

} // namespace pb::checks
