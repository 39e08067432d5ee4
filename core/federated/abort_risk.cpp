#include "federated/abort_risk.h"

#include <cmath>

namespace pb {
namespace {

/// That more than `spare` of `count` clients drop out.
double chanceOfLosing(std::size_t count, std::size_t spare, double rate) {
    if (rate == 0)
        return 0;
    const auto all = static_cast<double>(count);
    double logChance = all * std::log1p(-rate);
    double tail = 0;
    for (std::size_t lost = 1; lost <= count; ++lost) {
        const auto gone = static_cast<double>(lost);
        logChance += std::log((all - gone + 1) / gone * rate / (1 - rate));
        tail += lost > spare ? std::exp(logChance) : 0;
    }
    return tail;
}

/// That some client's secret has too few shares left.
double chanceOfLosingASecret(const secagg::Layout& layout, double rate) {
    const double circles =
        layout.shares == layout.clients ? 1 : static_cast<double>(layout.clients);
    return circles * chanceOfLosing(layout.shares, layout.shares - layout.threshold, rate);
}

} // namespace

double abortChance(const secagg::Layout& layout, double dropoutRate) {
    const double tooFew =
        chanceOfLosing(layout.clients, layout.clients - layout.fewestContributors, dropoutRate);
    const double lostSecret = chanceOfLosingASecret(layout, dropoutRate);
    // Where all hold shares, both events are thresholds on the one count.
    return std::min(1.0, layout.shares == layout.clients ? std::max(tooFew, lostSecret)
                                                         : tooFew + lostSecret);
}

SecureAggregationOptions secureAggregationFor(const FederatedOptions& federation) {
    constexpr std::size_t mostShares = 201; // each costs every client a key agreement
    SecureAggregationOptions secure = federation.secure;
    if (!secure.enabled || secure.totalShares || secure.threshold)
        return secure;
    const std::size_t seats = federation.clientsPerRound();
    for (secagg::Layout layout = secure.layout(seats);
         layout.shares < std::min(seats, mostShares) &&
         chanceOfLosingASecret(layout, federation.dropoutRate) > 0.01;
         layout = secure.layout(seats))
        secure.totalShares = std::min(seats, layout.shares + 2);
    return secure;
}

} // namespace pb
