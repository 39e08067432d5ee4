#include "federated/client_ledgers.h"

#include "training/state.h"
#include "training/step_ledger.h"

namespace pb {
namespace {

std::string keyOf(std::size_t client) {
    return "ledger." + std::to_string(client);
}

} // namespace

ClientLedgers::ClientLedgers(std::vector<std::shared_ptr<const DpSgdPlan>> plans,
                             TrainingHost& host, const TrainingState* checkpoint)
    : m_plans(std::move(plans)) {
    const bool isSecret = plan(0).summary.privacy.guarantee;
    std::vector<Charges> charged = isSecret ? host.savedCharges() : std::vector<Charges>();
    charged.resize(m_plans.size());
    Loss loss;
    for (std::size_t client = 0; client < m_plans.size(); ++client) {
        const Ceiling& ceiling = plan(client).ceiling;
        const std::int64_t saved = checkpoint != nullptr ? checkpoint->count(keyOf(client)) : 0;
        m_ledgers.push_back(std::make_shared<Ledger>(
            ceiling, isSecret ? charged[client] : firstReleases(ceiling.planned, saved)));
        loss.add(ledger(client).releases(), saved);
    }
    m_lost = loss.unsaved + (checkpoint != nullptr ? checkpoint->count("steps_lost") : 0);
    if (checkpoint == nullptr && areAllSpent())
        throw Loss::total();
    host.keepSaved({m_ledgers.begin(), m_ledgers.end()});
    loss.report(host, checkpoint != nullptr ? checkpoint->count("federated.step") : 0);
}

bool ClientLedgers::areAllSpent() const {
    for (std::size_t client = 0; client < m_plans.size(); ++client)
        if (affords(client))
            return false;
    return true;
}

Numbers ClientLedgers::progress() const {
    // A ledger works out its curve when first asked, so each plan's first ledger answers for all.
    struct Busiest {
        const Ledger* first = nullptr;
        std::int64_t releases = 0;
    };
    std::map<const DpSgdPlan*, Busiest> byPlan;
    for (std::size_t client = 0; client < m_plans.size(); ++client) {
        Busiest& busiest =
            byPlan.try_emplace(&plan(client), Busiest{&ledger(client)}).first->second;
        busiest.releases = std::max(busiest.releases, ledger(client).releases());
    }
    double epsilon = 0;
    for (const auto& [plan, busiest] : byPlan)
        epsilon = std::max(epsilon, busiest.first->epsilonOf(
                                        firstReleases(plan->ceiling.planned, busiest.releases)));
    return spendingSoFar(plan(0), epsilon, m_lost);
}

void ClientLedgers::save(TrainingState& state) const {
    state.setCount("steps_lost", m_lost);
    for (std::size_t client = 0; client < m_plans.size(); ++client)
        state.setCount(keyOf(client), ledger(client).releases());
}

} // namespace pb
