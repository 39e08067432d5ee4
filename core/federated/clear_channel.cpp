#include "federated/channel.h"

#include <ATen/ops/zeros_like.h>
#include <set>

namespace pb {
namespace {

class ClearChannel : public Channel {
public:
    explicit ClearChannel(const Round& round)
        : m_totalWeight(static_cast<double>(round.totalWeight)),
          m_mean(at::zeros_like(round.parameters.values())) {}

    std::size_t send(std::size_t seat, const at::Tensor& values, std::uint64_t weight) override {
        m_mean.add_(values, static_cast<double>(weight) / m_totalWeight);
        m_senders.insert(seat);
        return 0;
    }

    std::variant<at::Tensor, Message> close() override { return m_mean; }

    [[nodiscard]] Traffic traffic(std::size_t seat) const override {
        return {.sent = m_senders.contains(seat) ? static_cast<double>(m_mean.nbytes()) : 0};
    }

    void save(TrainingState& state) const override { state.tensors["federated.mean"] = m_mean; }

    void restore(const TrainingState& state, const std::vector<std::size_t>& seats) override {
        m_mean.copy_(state.tensors.at("federated.mean"));
        m_senders = {seats.begin(), seats.end()};
    }

private:
    double m_totalWeight;
    at::Tensor m_mean;
    std::set<std::size_t> m_senders;
};

} // namespace

std::unique_ptr<Channel> Channel::clear(const Round& round) {
    return std::make_unique<ClearChannel>(round);
}

} // namespace pb
