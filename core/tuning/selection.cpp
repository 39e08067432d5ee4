#include "tuning/selection.h"

#include "base/arithmetic.h"
#include "base/error.h"
#include "privacy/calibration.h"
#include "privacy/conversions.h"
#include "privacy/rdp.h"
#include "privacy/search.h"

namespace pb {
namespace {

constexpr double kRoundingMargin = 1 + 1e-13;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

double shareOf(double whole, double parts) {
    const double share = whole / parts;
    return std::fma(share, parts, -whole) > 0 ? std::nextafter(share, 0) : share;
}

/// A bound, and the one point of the curve that it needs, if any.
struct Supported {
    double value;
    std::optional<RenyiBound> support = {};

    void lowerTo(double other, const RenyiBound& point) {
        if (other < value)
            *this = {other, point};
    }
};

/// The δ of a run at any ε. Source: Canonne, Kamath and Steinke 2020, Proposition 12.
class DeltaProfile {
public:
    explicit DeltaProfile(const std::vector<RenyiBound>& curve) : m_curve(curve) {
        for (const RenyiBound& point : curve) {
            const auto [order, divergence] = point;
            m_logsAtZero.push_back((order - 1) * (divergence + std::log1p(-1 / order)) -
                                   std::log(order));
            m_logTotalVariation.lowerTo(std::log(-std::expm1(-divergence)) / 2, point);
        }
    }

    [[nodiscard]] Supported at(double epsilon) const {
        Supported delta = m_logTotalVariation;
        for (std::size_t index = 0; index < m_curve.size(); ++index)
            delta.lowerTo(m_logsAtZero[index] - (m_curve[index].order - 1) * epsilon,
                          m_curve[index]);
        delta.value = std::exp(delta.value);
        return delta;
    }

private:
    const std::vector<RenyiBound>& m_curve;
    std::vector<double> m_logsAtZero;
    Supported m_logTotalVariation{0};
};

/// `selected` gives the selection's divergence at the order of a point of the run's curve.
SelectionCost cheapest(const std::vector<RenyiBound>& curve, double delta,
                       const std::function<Supported(const RenyiBound&)>& selected) {
    SelectionCost best{kInfinity, {}};
    for (const RenyiBound& point : curve) {
        const auto [divergence, support] = selected(point);
        const double epsilon = renyiEpsilon(point.order, divergence * kRoundingMargin, delta);
        if (epsilon >= best.epsilon)
            continue;
        best = {epsilon, {point}};
        if (support && *support != point)
            best.deciding.push_back(*support);
    }
    best.epsilon = std::max(best.epsilon, 0.0);
    return best;
}

std::vector<RenyiBound> lineOf(double rho) {
    static const RdpCurve usual({});
    std::vector<RenyiBound> line;
    for (const double order : usual.orders())
        line.push_back({order, rho * order});
    return line;
}

/// Corollary 4, which holds for ρ ≤ ln(1/γ) and picks its second order among all real ones.
double zcdpSelectionEpsilon(double rho, const NegativeBinomialRepeats& repeats, double delta) {
    const double logMean = std::max(0.0, std::log(repeats.mean()));
    const double stopping =
        2 * (1 + repeats.eta) * std::sqrt(-rho * std::log(repeats.gamma)) - repeats.eta * rho;
    const auto selected = [&](const RenyiBound& point) {
        const double t = std::max(point.order - 1, std::sqrt(logMean / rho));
        return Supported{rho * t + logMean / t + stopping};
    };
    return cheapest(lineOf(rho), delta, selected).epsilon;
}

} // namespace

Budget dividedAmong(const Budget& budget, std::size_t count) {
    const auto parts = static_cast<double>(count);
    if (const auto* pure = std::get_if<PureBudget>(&budget))
        return PureBudget(shareOf(pure->epsilon(), parts));
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return ApproximateBudget(shareOf(approximate->epsilon(), parts),
                                 shareOf(approximate->delta(), parts));
    return ZcdpBudget(shareOf(asZcdp(budget).rho(), parts));
}

LiuTalwarRoute liuTalwarRoute(const Budget& budget, double gamma) {
    const double third = shareOf(asPure(budget).epsilon(), 3);
    const auto* approximate = std::get_if<ApproximateBudget>(&budget);
    if (approximate == nullptr)
        return {PureBudget(third), {gamma}};
    // Half of δ pays for the cap, and half for the trials' own δ.
    const double cap = std::ceil(std::log(2 / approximate->delta()) / gamma);
    const double slack = approximate->delta() / (2 * cap);
    const double epsilon = std::nextafter(third - slack, -1);
    if (epsilon <= 0)
        throw InputError(
            Message::tr(
                "With %1, liu_talwar leaves no ε for a trial. Lower delta, or raise epsilon.")
                .arg(describe(budget)),
            "tuner.method");
    return {ApproximateBudget(epsilon, slack * slack / 2 / kRoundingMargin),
            {gamma, static_cast<std::int64_t>(cap)}};
}

SelectionCost selectionCost(const std::vector<RenyiBound>& curve, const Repeats& repeats,
                            double delta) {
    if (const auto* poisson = std::get_if<PoissonRepeats>(&repeats)) {
        const DeltaProfile profile(curve);
        return cheapest(curve, delta, [&, mu = poisson->mu](const RenyiBound& point) {
            const double power = point.order - 1;
            const auto [runDelta, support] = profile.at(std::log1p(1 / power));
            const double logMoment = std::log(mu) + power * (point.divergence + mu * runDelta);
            return Supported{std::max(0.0, logAdd(-mu, logMoment)) / power, support};
        });
    }
    const auto& binomial = std::get<NegativeBinomialRepeats>(repeats);
    const double logStop = -std::log(binomial.gamma);
    Supported stopping{logStop}; // at the order 1
    for (const RenyiBound& point : curve)
        stopping.lowerTo((1 - 1 / point.order) * point.divergence + logStop / point.order, point);
    return cheapest(curve, delta,
                    [&, logMean = std::log(binomial.mean())](const RenyiBound& point) {
                        return Supported{point.divergence + logMean / (point.order - 1) +
                                             (1 + binomial.eta) * stopping.value,
                                         stopping.support};
                    });
}

SelectionCost selectionCost(const Charges& run, const Repeats& repeats, double delta) {
    const RdpCurve rdp(run);
    std::vector<RenyiBound> curve;
    curve.reserve(rdp.orders().size());
    for (std::size_t index = 0; index < rdp.orders().size(); ++index)
        curve.push_back({rdp.orders()[index], rdp.divergences()[index]});
    return selectionCost(curve, repeats, delta);
}

std::optional<Budget> zcdpPerRun(const ApproximateBudget& budget, const Repeats& repeats) {
    const auto* binomial = std::get_if<NegativeBinomialRepeats>(&repeats);
    const auto fits = [&](double rho) {
        return (binomial != nullptr
                    ? zcdpSelectionEpsilon(rho, *binomial, budget.delta())
                    : selectionCost(lineOf(rho), repeats, budget.delta()).epsilon) <=
               budget.epsilon();
    };
    constexpr double least = 1e-30;
    const double most = binomial != nullptr ? -std::log(binomial->gamma) / kRoundingMargin : 1e12;
    if (!fits(least))
        return std::nullopt;
    return ZcdpBudget(fits(most) ? most : bisect(fits, least, most));
}

std::optional<Budget> renyiPerRun(const ApproximateBudget& budget, const Repeats& repeats,
                                  const Charges& example) {
    const auto costAt = [&](double noise) {
        Charges run = example;
        for (Charge& charge : run)
            charge.mechanism.noiseMultiplier *= noise / example.back().mechanism.noiseMultiplier;
        return selectionCost(run, repeats, budget.delta());
    };
    const auto noise = CrossingSearch{kLeastNoise, kMostNoise / 2, 2, 9}.leastWithin(
        [&](double tried) { return costAt(tried).epsilon; }, budget.epsilon());
    if (!noise)
        return std::nullopt;
    return RenyiBudget(costAt(*noise).deciding);
}

} // namespace pb
