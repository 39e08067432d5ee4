#include "privacy/accountant.h"

#include "privacy/rdp.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace pb {
namespace {

/// `curve` is that of `charges`.
Spend lowerOfBoth(const RdpCurve& curve, const Charges& charges, double delta,
                  Accountant accountant, Resolution resolution) {
    const double byRdp = curve.epsilon(delta);
    if (accountant == Accountant::Pld)
        if (const double byPld = pldEpsilon(charges, delta, resolution); byPld <= byRdp)
            return {byPld, Accountant::Pld};
    return {byRdp, Accountant::Rdp};
}

/// For points in order of rising true ε: each bound then also holds for the points before it.
void tightenFromTheEnd(std::vector<CurvePoint>& points) {
    for (auto index = std::ssize(points) - 1; index > 0; --index)
        points[index - 1].epsilon = std::min(points[index - 1].epsilon, points[index].epsilon);
}

} // namespace

std::vector<std::string> accountantNames() {
    return {"pld", "rdp"};
}

std::string nameOf(Accountant accountant) {
    return accountantNames().at(static_cast<std::size_t>(accountant));
}

Accountant accountantNamed(const std::string& name) {
    const std::vector<std::string> names = accountantNames();
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw std::invalid_argument("no accountant is named " + name);
    return static_cast<Accountant>(found - names.begin());
}

Spend account(const Charges& charges, double delta, Accountant accountant, Resolution resolution) {
    const bool isValid = delta > 0 && delta < 1;
    if (!isValid)
        throw std::invalid_argument("an ε needs a δ in (0, 1)");
    return lowerOfBoth(RdpCurve::resolving(charges, delta), charges, delta, accountant, resolution);
}

bool Ceiling::admits(const Charges& charges) const {
    return (!rho || rhoOf(charges) <= *rho) && (!renyi || shareTaken(*renyi, charges) <= 1) &&
           account(charges, delta, accountant).epsilon <= epsilon;
}

std::vector<CurvePoint> epsilonByReleases(const Ceiling& ceiling, int intervals) {
    const int extraOrders = RdpCurve::resolving(ceiling.planned, ceiling.delta).extraOrders();
    const auto total = static_cast<double>(countOf(ceiling.planned));
    std::vector<CurvePoint> points = {{0, 0}};
    RdpCurve earlier({}, extraOrders);
    std::int64_t start = 0;
    int interval = 1;
    for (const auto& [mechanism, count] : ceiling.planned) {
        const RdpCurve perRelease({{mechanism, 1}}, extraOrders);
        for (; interval < intervals; ++interval) {
            const double share = static_cast<double>(interval) / intervals;
            const double at = std::ceil(share * share * total); // ε is steepest at first
            const auto releases = static_cast<std::int64_t>(at);
            if (releases > start + count)
                break;
            if (at == points.back().at || at == total)
                continue;
            RdpCurve curve = earlier;
            curve += perRelease.repeated(releases - start);
            points.push_back({at, lowerOfBoth(curve, firstReleases(ceiling.planned, releases),
                                              ceiling.delta, ceiling.accountant, Resolution::Coarse)
                                      .epsilon});
        }
        earlier += perRelease.repeated(count);
        start += count;
    }
    points.push_back({total, ceiling.epsilon});
    tightenFromTheEnd(points);
    return points;
}

std::vector<CurvePoint> epsilonByDelta(const Ceiling& ceiling) {
    constexpr int decades = 3;
    const RdpCurve curve = RdpCurve::resolving(ceiling.planned, ceiling.delta);
    std::vector<CurvePoint> points;
    for (int halves = 2 * decades; halves >= -2 * decades; --halves) {
        const double delta = ceiling.delta * std::pow(10, halves / 2.0);
        if (halves == 0)
            points.push_back({delta, ceiling.epsilon});
        else if (delta < 0.5)
            points.push_back({delta, lowerOfBoth(curve, ceiling.planned, delta, ceiling.accountant,
                                                 Resolution::Coarse)
                                         .epsilon});
    }
    tightenFromTheEnd(points);
    std::ranges::reverse(points);
    return points;
}

} // namespace pb
