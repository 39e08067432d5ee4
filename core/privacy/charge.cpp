#include "privacy/charge.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace pb {

void requireValid(const SampledGaussian& mechanism) {
    const auto [q, sigma] = mechanism;
    const bool isValid = q > 0 && q <= 1 && sigma > 0 && std::isfinite(sigma);
    if (!isValid)
        throw std::invalid_argument("a sampled Gaussian needs a rate in (0, 1] and some noise");
}

void append(Charges& charges, const Charge& charge) {
    requireValid(charge.mechanism);
    if (charge.count < 0)
        throw std::invalid_argument("a release cannot be taken back");
    if (!charges.empty() && charges.back().mechanism == charge.mechanism)
        charges.back().count += charge.count;
    else if (charge.count > 0)
        charges.push_back(charge);
}

std::int64_t countOf(const Charges& charges) {
    std::int64_t count = 0;
    for (const Charge& charge : charges)
        count += charge.count;
    return count;
}

std::int64_t countOf(const Charges& charges, const SampledGaussian& mechanism) {
    std::int64_t count = 0;
    for (const Charge& charge : charges)
        count += charge.mechanism == mechanism ? charge.count : 0;
    return count;
}

Charges firstReleases(const Charges& charges, std::int64_t count) {
    Charges first;
    for (const Charge& charge : charges) {
        const std::int64_t taken = std::min(count, charge.count);
        append(first, {charge.mechanism, taken});
        count -= taken;
    }
    return first;
}

bool covers(const Charges& whole, const Charges& part) {
    return std::ranges::all_of(part, [&](const Charge& charge) {
        return countOf(part, charge.mechanism) <= countOf(whole, charge.mechanism);
    });
}

double rhoOf(const Charges& charges) {
    constexpr double roundingMargin = 1 + 1e-14;
    double rho = 0;
    for (const auto& [mechanism, count] : charges)
        rho += static_cast<double>(count) / (2 * std::pow(mechanism.noiseMultiplier, 2));
    return rho * roundingMargin;
}

} // namespace pb
