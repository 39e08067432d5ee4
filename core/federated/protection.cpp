#include "federated/protection.h"

namespace pb {

Protection::Protection(const Setup& setup)
    : m_model(setup.start.model), m_options(setup.options), m_federation(setup.federation),
      m_randomness(setup.start.randomness),
      m_clients(setup.start.records.byClient(setup.federation.clients)),
      m_canaries(setup.start.canaries) {}

std::int64_t Protection::localSteps(std::size_t client) const {
    return plainLocalSteps(m_clients.at(client).size(), m_options, m_federation);
}

std::unique_ptr<Trainer> Protection::trainer(std::size_t client) const {
    return Trainer::plain(m_model, m_clients.at(client), m_options,
                          m_federation.rounds * localSteps(client), m_randomness.seeded);
}

std::int64_t plainLocalSteps(std::size_t records, const TrainingOptions& options,
                             const FederatedOptions& federation) {
    return federation.localEpochs * ShuffleSampler::stepsPerEpoch(records, options.batchSize);
}

} // namespace pb
