#pragma once

#include <cstdint>
#include <vector>

namespace pb {

/// One release of a sum over a Poisson sample, with Gaussian noise of `noiseMultiplier` times
/// the sum's L2 sensitivity. Neighbouring sets differ by one unit, added or removed.
struct SampledGaussian {
    double sampleRate = 1;
    double noiseMultiplier = 1;

    bool operator==(const SampledGaussian&) const = default;
};

/// `count` releases, each with its own sample and noise.
struct Charge {
    SampledGaussian mechanism;
    std::int64_t count = 0;

    bool operator==(const Charge&) const = default;
};

/// Releases on the same records, in order. Each may use the output of earlier ones, but the list
/// itself must not depend on the data.
using Charges = std::vector<Charge>;

/// Throws std::invalid_argument unless the rate is in (0, 1] and there is some noise.
void requireValid(const SampledGaussian& mechanism);

void append(Charges& charges, const Charge& charge);
std::int64_t countOf(const Charges& charges);
std::int64_t countOf(const Charges& charges, const SampledGaussian& mechanism);
Charges firstReleases(const Charges& charges, std::int64_t count);
/// Whether `whole` has every release of `part`, in any order. If so, `part` reveals no more.
bool covers(const Charges& whole, const Charges& part);

/// The zCDP cost, which holds at every Rényi order. Sampling gains nothing in it.
double rhoOf(const Charges& charges);

} // namespace pb
