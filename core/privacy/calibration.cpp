#include "privacy/calibration.h"

#include "base/error.h"
#include "privacy/conversions.h"
#include "privacy/rdp.h"
#include "privacy/search.h"

namespace pb {
namespace {

std::optional<double> leastNoise(const Budget& budget, const ChargesAtNoise& chargesAt,
                                 Accountant accountant) {
    const auto from = [](double guess, int digits) {
        return CrossingSearch{kLeastNoise, kMostNoise, guess, digits};
    };
    constexpr double usualNoise = 2;
    if (const auto* zcdp = std::get_if<ZcdpBudget>(&budget))
        return from(usualNoise, 9)
            .leastWithin([&](double noise) { return rhoOf(chargesAt(noise)); }, zcdp->rho());

    if (const auto* renyi = std::get_if<RenyiBudget>(&budget))
        return from(usualNoise, 9)
            .leastWithin([&](double noise) { return shareTaken(*renyi, chargesAt(noise)); }, 1);
    const auto& approximate = std::get<ApproximateBudget>(budget);
    const auto search = [&](double guess, int digits, Resolution resolution) {
        const auto epsilonAt = [&](double noise) {
            return account(chargesAt(noise), approximate.delta(), accountant, resolution).epsilon;
        };
        return from(guess, digits).leastWithin(epsilonAt, approximate.epsilon());
    };
    if (accountant == Accountant::Rdp)
        return search(usualNoise, 9, Resolution::Fine);
    const auto rough = search(usualNoise, 2, Resolution::Coarse);
    return search(rough.value_or(kMostNoise), 6, Resolution::Fine);
}

} // namespace

double calibrateNoise(const Budget& budget, const ChargesAtNoise& chargesAt,
                      Accountant accountant) {
    requireFitForGaussianNoise(budget);
    if (const auto noise = leastNoise(budget, chargesAt, accountant))
        return *noise;
    throw InputError(Message::tr("No noise multiplier up to %1 fits %2 noisy releases into %3. "
                                 "Raise the budget.")
                         .arg(kMostNoise)
                         .arg(countOf(chargesAt(kMostNoise)))
                         .arg(describe(budget)),
                     std::holds_alternative<ZcdpBudget>(budget) ? "differential_privacy.rho"
                                                                : "differential_privacy.epsilon");
}

} // namespace pb
