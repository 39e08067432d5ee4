#include "federated/channel.h"

#include "models/row_sums.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/zeros.h>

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
          m_protocol(stretch.layout, stretch.length, randomness.secret.derive(stretch.name),
                     round.cohort.dropouts, randomness.seeded.derive("graph")),
          m_forCheckpoint(at::zeros({stretch.length}, sizeof(Word) == 4 ? at::kInt : at::kLong)) {}

    std::size_t send(std::size_t seat, const at::Tensor& values, std::uint64_t weight) override {
        const at::Tensor onCpu = values.cpu();
        const at::Tensor words = at::empty_like(m_forCheckpoint);
        const std::size_t saturated = m_stretch.quantiser.encode<Word>(
            floatsOf(onCpu), weight, m_rounding.derive("rounding", seat), wordsOf(words));
        m_forCheckpoint.add_(words);
        m_protocol.contribute(seat, wordsOf(words));
        return saturated;
    }

    std::variant<at::Tensor, Message> close() override {
        const auto opened = m_protocol.open();
        if (!opened)
            return m_protocol.abortReason();
        at::Tensor mean = at::empty({m_stretch.length});
        m_stretch.quantiser.decode<Word>(opened->sum, m_totalWeight, floatsOf(mean));
        return mean;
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
        m_forCheckpoint =
            state.tensors.at(m_stretch.name).clone().view(m_forCheckpoint.scalar_type());
        const at::Tensor words = m_forCheckpoint.clone();
        for (const std::size_t seat : seats) {
            m_protocol.contribute(seat, wordsOf(words));
            words.zero_();
        }
    }

private:
    static std::span<Word> wordsOf(const at::Tensor& words) {
        return {static_cast<Word*>(words.data_ptr()), static_cast<std::size_t>(words.numel())};
    }

    Stretch m_stretch;
    std::uint64_t m_totalWeight;
    RandomKey m_rounding;
    secagg::SecureSum<Word> m_protocol;
    /// The unmasked sum so far. It is the simulator's, which plays every party; the server's result
    /// never comes from it.
    at::Tensor m_forCheckpoint;
};

class SecureChannel : public Channel {
public:
    SecureChannel(const Round& round, const SecureAggregationOptions& options,
                  const Randomness& randomness)
        : m_device(round.parameters.values().device()) {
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
        return at::cat(means).to(m_device);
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
    at::Device m_device;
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
