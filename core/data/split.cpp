#include "data/split.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace pb {
namespace {

using Group = std::vector<std::size_t>;

std::vector<std::vector<Group>> shuffledGroupsByClass(const Catalogue& catalogue,
                                                      const RandomKey& key) {
    std::vector<Group> groups = catalogue.groupsWith(Role::Training);
    const std::uint64_t seed = key.number();
    std::ranges::sort(groups, {}, [&](const Group& group) {
        return mix(seed, catalogue.records[group.front()].group);
    });
    std::vector<std::vector<Group>> byClass(catalogue.classes.size());
    std::vector<int> votes;
    for (Group& group : groups) {
        votes.assign(byClass.size(), 0);
        for (const std::size_t index : group)
            ++votes[catalogue.records[index].label];
        byClass[std::ranges::max_element(votes) - votes.begin()].push_back(std::move(group));
    }
    return byClass;
}

std::size_t recordCount(const std::vector<Group>& groups) {
    return std::transform_reduce(groups.begin(), groups.end(), std::size_t{0}, std::plus(),
                                 [](const Group& group) { return group.size(); });
}

/// The running totals of one Dirichlet draw.
std::vector<double> cumulativeShares(std::size_t clients, double alpha, RandomStream& random) {
    std::vector<double> shares(clients);
    std::ranges::generate(shares, [&] { return random.logGamma(alpha); });
    const double largest = std::ranges::max(shares);
    double total = 0;
    for (double& share : shares)
        share = total += std::exp(share - largest);
    for (double& share : shares)
        share /= total;
    return shares;
}

} // namespace

void holdOut(Catalogue& catalogue, Role role, double fraction, const RandomKey& key) {
    for (const std::vector<Group>& groups : shuffledGroupsByClass(catalogue, key)) {
        const double wanted = fraction * static_cast<double>(recordCount(groups));
        double taken = 0;
        for (std::size_t i = 0; i + 1 < groups.size(); ++i) {
            const auto size = static_cast<double>(groups[i].size());
            if (i > 0 && taken + size / 2 > wanted)
                break;
            taken += size;
            for (const std::size_t index : groups[i])
                catalogue.records[index].role = role;
        }
    }
}

std::vector<std::size_t> partition(Catalogue& catalogue, std::size_t clients,
                                   std::optional<double> alpha, const RandomKey& key) {
    RandomStream random(key.derive("shares"));
    std::vector<std::vector<Group>> held(clients);
    std::size_t dealt = 0;
    for (std::vector<Group>& groups : shuffledGroupsByClass(catalogue, key)) {
        const auto limits =
            alpha ? cumulativeShares(clients, *alpha, random) : std::vector<double>();
        for (std::size_t i = 0; i < groups.size(); ++i, ++dealt) {
            const double place =
                (static_cast<double>(i) + 0.5) / static_cast<double>(groups.size());
            const std::size_t client =
                alpha ? std::ranges::lower_bound(limits, place) - limits.begin() : dealt % clients;
            held[client].push_back(std::move(groups[i]));
        }
    }
    if (dealt < clients)
        throw InputError(Message::tr("%1 clients cannot share %2 training records or groups. Use "
                                     "fewer clients.")
                             .arg(clients)
                             .arg(dealt),
                         "federated.num_clients");

    // Redrawing until no client is empty might never end, so the richest client gives one up.
    for (std::vector<Group>& groups : held) {
        if (!groups.empty())
            continue;
        auto& richest = *std::ranges::max_element(held, {}, &std::vector<Group>::size);
        groups.push_back(std::move(richest.back()));
        richest.pop_back();
    }

    std::vector<std::size_t> sizes;
    for (const std::vector<Group>& groups : held) {
        for (const Group& group : groups)
            for (const std::size_t index : group)
                catalogue.records[index].client = static_cast<int>(sizes.size());
        sizes.push_back(recordCount(groups));
    }
    return sizes;
}

std::vector<std::size_t> keepGivenClients(Catalogue& catalogue) {
    std::map<int, std::vector<std::size_t>> members;
    for (const std::size_t index : catalogue.indicesWith(Role::Training))
        members[catalogue.records[index].client].push_back(index);
    std::vector<std::size_t> sizes;
    for (const auto& entry : members) {
        for (const std::size_t index : entry.second)
            catalogue.records[index].client = static_cast<int>(sizes.size());
        sizes.push_back(entry.second.size());
    }
    return sizes;
}

} // namespace pb
