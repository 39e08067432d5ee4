#include "federated/channel.h"

#include "federated/word_vectors.h"

#include <ATen/ops/cat.h>

namespace pb {
namespace {

/// BatchNorm variances span too many magnitudes for the weights' levels, and one that was rounded
/// below zero would ruin the model. These levels are closer together than BatchNorm's epsilon.
secagg::Quantiser statisticsQuantiser() {
    return {32, 8192};
}

/// A stretch of the model's values, with a run of the protocol to itself.
struct Stretch {
    secagg::Layout layout;
    secagg::Quantiser quantiser;
    std::int64_t length;
    std::string name;
};

template <typename Word>
class SecureStretch : public Channel {
public:
    SecureStretch(const Round& round, const Stretch& stretch, const Randomness& randomness)
        : m_stretch(stretch), m_totalWeight(round.totalWeight),
          m_rounding(randomness.seeded.derive(stretch.name)),
          m_sum(WordVector<Word>::zeros(stretch.length, round.parameters.values().device())),
          m_protocol(stretch.layout, m_sum.asSum(), randomness.secret.derive(stretch.name),
                     round.cohort.dropouts, randomness.seeded.derive("graph")),
          m_forCheckpoint(m_sum.words.clone()) {}

    std::size_t send(std::size_t seat, const at::Tensor& values, std::uint64_t weight) override {
        const WordVector<Word> input{m_forCheckpoint.new_empty({m_stretch.length})};
        const std::size_t saturated =
            input.encode(m_stretch.quantiser, values, weight, m_rounding.derive("rounding", seat));
        m_forCheckpoint.add_(input.words);
        m_protocol.contribute(seat, input.span());
        return saturated;
    }

    std::variant<at::Tensor, Message> close() override {
        if (!m_protocol.open())
            return m_protocol.abortReason();
        return m_sum.decode(m_stretch.quantiser, m_totalWeight);
    }

    [[nodiscard]] Traffic traffic(std::size_t seat) const override {
        return {static_cast<double>(m_protocol.bytesSent(seat)),
                static_cast<double>(m_protocol.bytesReceived(seat))};
    }

    // A checkpoint holds floats, so these are the words' bits.
    void save(TrainingState& state) const override {
        state.tensors[m_stretch.name] = m_forCheckpoint.view(at::kFloat);
    }

    // The round's keys were never written, so it starts again, with one sender carrying for all.
    void restore(const TrainingState& state, const std::vector<std::size_t>& seats) override {
        m_forCheckpoint.copy_(
            state.tensors.at(m_stretch.name).clone().view(m_forCheckpoint.scalar_type()));
        const WordVector<Word> input{m_forCheckpoint.clone()};
        for (const std::size_t seat : seats) {
            m_protocol.contribute(seat, input.span());
            input.words.zero_();
        }
    }

private:
    Stretch m_stretch;
    std::uint64_t m_totalWeight;
    RandomKey m_rounding;
    WordVector<Word> m_sum;
    secagg::SecureSum<Word> m_protocol;
    /// The unmasked sum so far. It is the simulator's, which plays every party; the server's result
    /// never comes from it.
    at::Tensor m_forCheckpoint;
};

class SecureChannel : public Channel {
public:
    SecureChannel(const Round& round, const SecureAggregationOptions& options,
                  const Randomness& randomness) {
        const auto add = [&](const secagg::Quantiser& quantiser, std::int64_t length,
                             const char* name) {
            const Stretch stretch{options.layout(round.cohort.clients.size()), quantiser, length,
                                  name};
            m_lengths.push_back(length);
            if (quantiser.wordFor(round.totalWeight) == secagg::WordSize::Bits32)
                m_stretches.push_back(
                    std::make_unique<SecureStretch<std::uint32_t>>(round, stretch, randomness));
            else
                m_stretches.push_back(
                    std::make_unique<SecureStretch<std::uint64_t>>(round, stretch, randomness));
        };
        const std::int64_t trainable = round.parameters.trainable().numel();
        add(options.quantiser(), trainable, "secure.weights");
        if (const std::int64_t rest = round.parameters.values().numel() - trainable; rest > 0)
            add(statisticsQuantiser(), rest, "secure.statistics");
    }

    std::size_t send(std::size_t seat, const at::Tensor& values, std::uint64_t weight) override {
        const std::vector<at::Tensor> parts = values.split_with_sizes(m_lengths);
        std::size_t saturated = 0;
        for (std::size_t i = 0; i < parts.size(); ++i)
            saturated += m_stretches[i]->send(seat, parts[i], weight);
        return saturated;
    }

    std::variant<at::Tensor, Message> close() override {
        std::vector<at::Tensor> means;
        for (const auto& stretch : m_stretches) {
            const auto closed = stretch->close();
            if (std::holds_alternative<Message>(closed))
                return closed;
            means.push_back(std::get<at::Tensor>(closed));
        }
        return at::cat(means);
    }

    [[nodiscard]] Traffic traffic(std::size_t seat) const override {
        Traffic total;
        for (const auto& stretch : m_stretches) {
            total.sent += stretch->traffic(seat).sent;
            total.received += stretch->traffic(seat).received;
        }
        return total;
    }

    void save(TrainingState& state) const override {
        for (const auto& stretch : m_stretches)
            stretch->save(state);
    }

    void restore(const TrainingState& state, const std::vector<std::size_t>& seats) override {
        for (const auto& stretch : m_stretches)
            stretch->restore(state, seats);
    }

private:
    std::vector<std::int64_t> m_lengths;
    std::vector<std::unique_ptr<Channel>> m_stretches;
};

} // namespace

std::unique_ptr<Channel> Channel::secure(const Round& round,
                                         const SecureAggregationOptions& options,
                                         const Randomness& randomness) {
    return std::make_unique<SecureChannel>(round, options, randomness);
}

void Channel::requireSecurable(const SecureAggregationOptions& options, std::size_t seats,
                               std::uint64_t totalWeight) {
    std::ignore = options.layout(seats);
    std::ignore = options.quantiser().wordFor(totalWeight);
    std::ignore = statisticsQuantiser().wordFor(totalWeight);
}

} // namespace pb
