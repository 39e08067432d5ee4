#include "privacy/pld.h"

#include "privacy/conversions.h"
#include "privacy/cyclic_sum.h"
#include "privacy/gaussian.h"
#include "privacy/privacy_loss.h"
#include "privacy/search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

// δ(ε) = E[max(0, 1 − e^(ε − L))], where L is the sum of the releases' losses. Only the far tail of
// L counts, and a plain FFT drowns that in rounding. So each mass is first multiplied by
// e^(tilt · loss), which commutes with the sum and makes the region about ε the bulk.
namespace pb {
namespace {

constexpr double kUnresolved = std::numeric_limits<double>::infinity();
constexpr double kShareOfDeltaForTails = 1e-6;
constexpr double kTiltedMassOutside = 1e-9;
constexpr double kLargestLoss = 700; // e^loss must stay finite

struct Term {
    PrivacyLoss loss;
    std::int64_t count;
};
using Terms = std::vector<Term>;

struct GridLimits {
    double pointsPerDeviation; ///< Of one release's loss. At k, ε is about 1 / 12k² too high.
    double fewestPoints;
    double mostPoints;
};
constexpr GridLimits kCoarse{5, 500, 1 << 14};
constexpr GridLimits kFine{40, 8000, 1 << 19};

/// Where the sum is computed. These choices decide how tight the bound is, never whether it holds.
struct Window {
    double spacing = 0;
    double tilt = 0;
    double tailTilt = 0; ///< For Chernoff's bound on the mass above the window.
    double lowest = 0;
    double width = 0;

    [[nodiscard]] double points() const { return width / spacing + 4; } // the ends round outwards
};

Window windowFor(const Terms& terms, double delta, double spacing) {
    const auto cumulant = [&](double tilt) {
        const double ofRounding = tilt * (tilt + 1) * spacing * spacing / 8; // Hoeffding's lemma
        double sum = 0;
        for (const auto& [loss, count] : terms)
            sum += static_cast<double>(count) * (loss.sketch().cumulant(tilt) + ofRounding);
        return sum;
    };
    const auto bestTilt = [](const auto& bound) { return lowestPoint(bound, 1e-6, 1e12); };
    const double tilt =
        bestTilt([&](double t) { return renyiEpsilon(t + 1, cumulant(t) / t, delta); });
    const double offset = cumulant(tilt) + std::log(kTiltedMassOutside);
    const auto top = [&](double t) { return (cumulant(tilt + t) - offset) / t; };
    const auto depth = [&](double t) { return (cumulant(tilt - t) - offset) / t; };
    const double extraTilt = bestTilt(top);
    const double lowest = -depth(bestTilt(depth));
    double width = top(extraTilt) - lowest;
    for (const auto& [loss, count] : terms)
        width = std::max(width, loss.sketch().losses.back() - loss.sketch().losses.front());
    return {spacing, tilt, tilt + extraTilt, lowest, width};
}

std::optional<Window> chooseWindow(const Terms& terms, double delta, const GridLimits& limits) {
    double variance = 0;
    double releases = 0;
    for (const auto& [loss, count] : terms) {
        const std::vector<double>& losses = loss.sketch().losses;
        const bool isInRange = losses.front() > -kLargestLoss && losses.back() < kLargestLoss;
        if (!isInRange)
            return std::nullopt;
        variance += static_cast<double>(count) * loss.sketch().variance();
        releases += static_cast<double>(count);
    }
    const double wanted = std::sqrt(variance / releases) / limits.pointsPerDeviation;
    if (!(wanted > 1e-15))
        return std::nullopt;
    Window window = windowFor(terms, delta, wanted);
    window.spacing = std::min(wanted, window.width / limits.fewestPoints);
    // A wider spacing widens the sum in turn. After very many releases it never catches up.
    for (int attempt = 0; attempt < 4 && window.points() > limits.mostPoints; ++attempt)
        window = windowFor(terms, delta, 1.1 * window.width / limits.mostPoints);
    const bool hasExactIndices = std::abs(window.lowest) / window.spacing < 0x1p50;
    if (window.points() <= limits.mostPoints && window.spacing < 1 && hasExactIndices)
        return window;
    return std::nullopt;
}

/// Upper bounds on the distribution of the summed loss.
struct TiltedSum {
    std::vector<double> masses = {}; ///< By grid index, modulo their number. Wrapping only adds.
    double logScale = 0;             ///< A true mass is at most mass · e^(logScale − tilt · loss).
    double tailCumulant = 0;
    double infiniteMass = 0;
    double lossError = 0;
};

TiltedSum sumOf(const Terms& terms, const Window& window) {
    const std::size_t size = std::bit_ceil(static_cast<std::size_t>(window.points()));
    CyclicSum cyclic(size);
    TiltedSum sum;
    for (const auto& [loss, count] : terms) {
        const GridLoss grid = loss.onGrid(window.spacing);
        const auto& [losses, logMasses] = grid.finite;
        const double logScale = grid.finite.cumulant(window.tilt);
        std::vector<double> masses(size);
        for (std::size_t i = 0; i < losses.size(); ++i)
            masses[(grid.firstIndex + i) & (size - 1)] +=
                std::exp(logMasses[i] + window.tilt * losses[i] - logScale);
        cyclic.add(std::move(masses), count);

        const auto n = static_cast<double>(count);
        const double largestExponent = 750 + window.tilt * std::max(-losses.front(), losses.back());
        sum.logScale += n * (logScale + 0x1p-50 * largestExponent);
        sum.tailCumulant +=
            n * (grid.finite.cumulant(window.tailTilt) + 0x1p-53 * kFine.mostPoints);
        sum.infiniteMass += n * grid.infiniteMass;
        sum.lossError += n * grid.lossError;
    }
    sum.masses = std::move(cyclic).upperBounds();
    return sum;
}

/// Lowers ε from the top of the window until δ is used up. Masses are in units of δ.
double leastEpsilon(const TiltedSum& sum, const Window& window, double delta) {
    const auto bottom = static_cast<std::int64_t>(std::floor(window.lowest / window.spacing));
    const std::int64_t top = bottom + std::ssize(sum.masses) - 1;
    const auto lossAt = [&](std::int64_t i) { return static_cast<double>(i) * window.spacing; };
    const double logDelta = std::log(delta);
    const double aboveWindow =
        2 * std::exp(sum.tailCumulant - window.tailTilt * lossAt(top) - logDelta);
    constexpr double roundingMargin = 1e-9;
    double left = 1 - roundingMargin - aboveWindow - sum.infiniteMass / delta;
    if (!(left > 0))
        return kUnresolved;

    const double gap = -std::expm1(-window.spacing);
    double discounted = 0; // Σ mass · e^(ε − loss), over the losses from ε up
    std::int64_t index = top;
    for (; index > bottom && index > 0; --index) {
        discounted += sum.masses[index & (std::ssize(sum.masses) - 1)] *
                      std::exp(sum.logScale - window.tilt * lossAt(index) - logDelta);
        if (!(discounted * gap < left))
            return lossAt(index) + std::log1p(-left / discounted) + sum.lossError;
        left -= discounted * gap;
        discounted *= 1 - gap;
    }
    return std::max(0.0, lossAt(index) + sum.lossError);
}

double epsilonFor(Neighbour neighbour, const Charges& charges, double delta,
                  const GridLimits& limits) {
    const double tailMass = kShareOfDeltaForTails * delta / static_cast<double>(countOf(charges));
    Terms terms;
    for (const auto& [mechanism, count] : charges)
        terms.push_back({{mechanism, neighbour, tailMass}, count});
    const auto window = chooseWindow(terms, delta, limits);
    const double epsilon =
        window ? leastEpsilon(sumOf(terms, *window), *window, delta) : kUnresolved;
    return epsilon >= 0 ? epsilon : kUnresolved; // NaN too
}

/// With a unit added, no loss exceeds −ln(1 − q). Under tiny noise nearly all of them reach that,
/// which leaves a grid nothing to resolve.
double largestLossIfAdded(const Charges& charges) {
    constexpr double roundingMargin = 1 + 1e-14;
    double sum = 0;
    for (const auto& [mechanism, count] : charges)
        sum -= static_cast<double>(count) * std::log1p(-mechanism.sampleRate);
    return sum * roundingMargin;
}

} // namespace

double pldEpsilon(const Charges& charges, double delta, Resolution resolution) {
    Charges composed;
    Charges unsampled;
    for (const Charge& charge : charges)
        append(charge.mechanism.sampleRate < 1 ? composed : unsampled, charge);
    if (!unsampled.empty()) { // together they are exactly one Gaussian release
        const double noise = 1 / std::sqrt(2 * rhoOf(unsampled));
        if (composed.empty())
            return gaussianEpsilon(noise, delta);
        composed.push_back({{1, noise}, 1});
    }
    if (composed.empty())
        return 0;

    const bool isFine = resolution == Resolution::Fine;
    const double removed =
        epsilonFor(Neighbour::Removed, composed, delta, isFine ? kFine : kCoarse);
    // Adding a unit nearly always costs less, which a coarse bound is enough to show.
    double added = largestLossIfAdded(composed);
    if (added > removed)
        added = std::min(added, epsilonFor(Neighbour::Added, composed, delta, kCoarse));
    if (isFine && added > removed)
        added = std::min(added, epsilonFor(Neighbour::Added, composed, delta, kFine));
    return std::max(removed, added);
}

} // namespace pb
