#include "federated/rounds.h"

#include "federated/abort_risk.h"

#include <ATen/ops/dist.h>

namespace pb {

Rounds::Rounds(const Protection::Setup& setup, std::unique_ptr<Protection> protection,
               std::int64_t plannedSteps)
    : m_model(setup.start.model), m_federation(setup.federation),
      m_secure(secureAggregationFor(m_federation)), m_randomness(setup.start.randomness),
      m_clientSizes(setup.start.metadata.clientSizes), m_protection(std::move(protection)),
      m_server(m_federation, m_model.parameters()), m_log(setup.start.host),
      m_plannedSteps(plannedSteps) {
    if (setup.start.checkpoint != nullptr)
        restore(*setup.start.checkpoint);
}

bool Rounds::isFinished() const {
    return !m_channel && (m_round >= m_federation.rounds || m_protection->isSpent());
}

StepReport Rounds::step() {
    if (!m_channel)
        beginRound();
    StepReport report;
    callNextClient();
    if (m_trainer) {
        const auto start = std::chrono::steady_clock::now();
        const std::size_t seat = m_seat;
        if (m_protection->affords(client())) { // it may not, after a crash
            m_clientStatistics += report.statistics = m_trainer->step();
            ++m_step;
        }
        const bool isDone =
            m_trainer->stepsDone() == (m_round + 1) * m_protection->localSteps(client());
        if (isDone || !m_protection->affords(client()))
            collectUpdate();
        m_log.addSeconds(seat, start);
    }
    if (m_seat == m_cohort.clients.size()) {
        endRound();
        report.periodsDone = m_round;
        // With few rounds, each is a large part of the budget, so a crash must not lose one.
        report.wantsCheckpoint =
            m_protection->isClientLevel() && m_round % (1 + m_federation.rounds / 20) == 0;
    }
    return report;
}

void Rounds::settle() {
    m_model.parameters().assign(m_server.global());
}

Numbers Rounds::progress() const {
    // A round is whole only once it has been averaged.
    const double within = m_channel ? static_cast<double>(m_step - m_stepsBeforeRound) /
                                          static_cast<double>(m_stepsInRound + 1)
                                    : 0;
    Numbers values = {{"step", m_step},
                      {"steps", isFinished() ? m_step : std::max(m_plannedSteps, m_step + 1)},
                      {"position", static_cast<double>(m_round) + within}};
    values.merge(Numbers(m_log.totals()));
    values.merge(m_protection->progress());
    return values;
}

void Rounds::save(TrainingState& state) const {
    state.setCount("federated.step", m_step);
    state.setCount("federated.round", m_round);
    m_server.save(state);
    m_protection->save(state);
    m_log.save(state);
    if (!m_channel)
        return;
    state.setCount("federated.seat", static_cast<std::int64_t>(m_seat));
    state.setCount("federated.steps_before_round", m_stepsBeforeRound);
    m_channel->save(state);
    if (m_trainer)
        m_trainer->save(state);
}

void Rounds::restore(const TrainingState& state) {
    m_step = state.count("federated.step");
    m_round = state.count("federated.round");
    m_server.restore(state);
    m_log.restore(state);
    if (!state.numbers.contains("federated.seat"))
        return;
    beginRound();
    m_seat = state.count("federated.seat");
    m_stepsBeforeRound = state.count("federated.steps_before_round");
    m_channel->restore(state, m_log.senders());
    if (state.numbers.contains("trainer.step")) {
        startTrainer();
        m_trainer->restore(state);
    }
}

std::uint64_t Rounds::weightOf(std::size_t client) const {
    return m_protection->isClientLevel() ? 1 : m_clientSizes.at(client);
}

bool Rounds::sendsUpdates() const {
    return m_federation.secure.enabled || m_protection->isClientLevel();
}

void Rounds::beginRound() {
    m_cohort = Cohort::of(m_federation, m_randomness.seeded, m_round);
    m_totalWeight = 0;
    m_stepsInRound = 0;
    for (m_seat = 0; m_seat < m_cohort.clients.size(); ++m_seat) {
        m_totalWeight += weightOf(client());
        m_stepsInRound +=
            m_cohort.dropouts.contains(m_seat) ? 0 : m_protection->localSteps(client());
    }
    m_seat = 0;
    m_stepsBeforeRound = m_step;
    const Channel::Round round{m_cohort, m_model.parameters(), m_totalWeight};
    m_secure.clippingRange = m_protection->valueRange().value_or(m_secure.clippingRange);
    m_channel = m_secure.enabled
                    ? Channel::secure(round, m_secure, m_randomness.derive("secure sum", m_round))
                    : Channel::clear(round);
}

void Rounds::callNextClient() {
    // After a crash, the update under way may already have been paid for and lost.
    if (m_trainer && m_protection->isClientLevel() && !m_protection->affords(client()))
        m_trainer.reset();
    while (!m_trainer && m_seat < m_cohort.clients.size()) {
        if (m_cohort.dropouts.contains(m_seat) || !m_protection->affords(client())) {
            ++m_seat;
            continue;
        }
        settle();
        if (m_protection->localSteps(client()) > 0)
            startTrainer();
        else // a slice of the records can leave a client with none
            collectUpdate();
    }
}

void Rounds::startTrainer() {
    m_trainer = m_protection->trainer(client());
    m_trainer->skipTo(m_round * m_protection->localSteps(client()));
    if (m_federation.algorithm == FederatedOptions::FedProx)
        m_trainer->pullTowards(m_server.global(), m_federation.proximalMu);
}

void Rounds::collectUpdate() {
    m_trainer.reset();
    const at::Tensor& values = m_model.parameters().values();
    const at::Tensor& weights = m_model.parameters().trainable();
    Numbers& record = m_log.record(m_seat);
    record.merge(std::exchange(m_clientStatistics, {}).means());
    record["update_norm"] =
        at::dist(weights, m_server.global().narrow(0, 0, weights.numel())).item<double>();
    if (!std::isfinite(record["update_norm"]))
        record["diverged"] = 1;
    const at::Tensor sent = sendsUpdates() ? values.sub(m_server.global()) : values;
    m_protection->bound(client(), m_round, sent, record);
    record["saturated_values"] =
        static_cast<double>(m_channel->send(m_seat, sent, weightOf(client())));
    record["delivered"] = 1;
    ++m_seat;
}

void Rounds::endRound() {
    std::uint64_t arrivedWeight = 0;
    for (const std::size_t seat : m_log.senders())
        arrivedWeight += weightOf(m_cohort.clients[seat]);
    const std::uint64_t divisor = m_protection->isClientLevel() ? m_totalWeight : arrivedWeight;
    const auto closed = m_channel->close();
    Numbers figures;
    if (const auto* reason = std::get_if<Message>(&closed)) {
        m_log.reportAbort(m_round, *reason);
    } else if (!m_protection->affordsRelease()) {
        m_log.reportAbort(m_round, Message::tr("Its budget was spent before a crash."));
    } else if (arrivedWeight == 0) {
        m_log.reportAbort(m_round, Message::tr("No client sent an update."));
    } else {
        const auto& mean = std::get<at::Tensor>(closed);
        m_protection->release(m_round, mean, figures);
        // Words cannot carry NaN, so such a client says so. Under DP, that would be a release.
        if (m_log.hasDiverged() && !m_federation.strategy)
            mean.fill_(NAN);
        if (divisor != m_totalWeight)
            mean.mul_(static_cast<double>(m_totalWeight) / static_cast<double>(divisor));
        m_server.stepTowards(sendsUpdates() ? mean.add_(m_server.global()) : mean);
    }
    settle();
    for (std::size_t seat = 0; seat < m_cohort.clients.size(); ++seat)
        m_log.addTraffic(seat, m_channel->traffic(seat),
                         static_cast<double>(m_server.global().nbytes()));
    m_channel.reset();
    m_log.endRound(m_round++, m_cohort, figures);
}

} // namespace pb
