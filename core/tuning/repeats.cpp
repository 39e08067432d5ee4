#include "tuning/repeats.h"

#include <cmath>

namespace pb {
namespace {

/// (eᵃˣ − 1) / a, and its limit x at a = 0.
double growth(double a, double x) {
    return a > 1e-100 ? std::expm1(a * x) / a : x;
}

} // namespace

// The arrivals of a unit-rate process before the time μ.
std::int64_t PoissonRepeats::draw(RandomStream& random) const {
    std::int64_t count = 0;
    double time = -std::log(random.uniform());
    for (; time < mu; ++count)
        time -= std::log(random.uniform());
    return count;
}

double NegativeBinomialRepeats::mean() const {
    return (1 - gamma) / (gamma * -growth(eta, std::log(gamma)));
}

// Inverts the distribution function. Rounding may keep its sum short of the draw, which then lies
// in a tail of no weight, and is drawn again.
std::int64_t NegativeBinomialRepeats::draw(RandomStream& random) const {
    while (true) {
        double left = random.uniform();
        double chance = (1 - gamma) / growth(eta, -std::log(gamma));
        for (std::int64_t count = 1; chance > 1e-300; ++count) {
            left -= chance;
            if (left <= 0)
                return count;
            const auto k = static_cast<double>(count);
            chance *= (1 - gamma) * (k + eta) / (k + 1);
        }
    }
}

double StoppingRepeats::mean() const {
    return (1 - (cap ? std::pow(1 - gamma, *cap) : 0)) / gamma;
}

std::int64_t StoppingRepeats::draw(RandomStream& random) const {
    std::int64_t count = 1;
    while (count != cap && random.uniform() >= gamma)
        ++count;
    return count;
}

} // namespace pb
