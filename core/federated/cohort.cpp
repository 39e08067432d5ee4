#include "federated/cohort.h"

namespace pb {

Cohort Cohort::of(const FederatedOptions& federation, const RandomKey& seeded, std::int64_t round) {
    using secagg::Stage;
    constexpr std::array stages = {Stage::Keys, Stage::Shares, Stage::MaskedInput};
    RandomStream random(seeded.derive("cohort", round));
    const std::size_t seats = federation.clientsPerRound();
    Cohort cohort;
    // Each client in turn takes a seat with the chance that leaves every subset equally likely.
    for (std::size_t client = 0; cohort.clients.size() < seats; ++client) {
        if (random.next() % (federation.clients - client) >= seats - cohort.clients.size())
            continue;
        if (random.uniform() < federation.dropoutRate)
            cohort.dropouts[cohort.clients.size()] = stages.at(random.next() % stages.size());
        cohort.clients.push_back(client);
    }
    return cohort;
}

} // namespace pb
