#include "training/gradient_canaries.h"

#include "models/row_sums.h"

#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>

namespace pb {
namespace {

/// One in each of `count` equal stretches, so that none is shared unless the gradient is too short.
at::Tensor spreadPlaces(std::int64_t count, std::int64_t length, const RandomKey& key) {
    RandomStream random(key);
    std::vector<std::int64_t> places(count);
    for (std::int64_t index = 0; index < count; ++index) {
        const std::int64_t first = length * index / count;
        const std::int64_t room = std::max<std::int64_t>(1, length * (index + 1) / count - first);
        places[index] = first + static_cast<std::int64_t>(random.next() % room);
    }
    return at::tensor(places);
}

} // namespace

GradientCanaries::GradientCanaries(const std::vector<bool>& coins, std::int64_t length,
                                   const RandomKey& key, at::Device device)
    : GradientCanaries(coins, spreadPlaces(std::ssize(coins), length, key).to(device),
                       at::zeros({std::ssize(coins)}, device)) {}

GradientCanaries::GradientCanaries(std::vector<bool> coins, at::Tensor places, at::Tensor scores)
    : m_coins(std::move(coins)), m_places(std::move(places)), m_scores(std::move(scores)) {
    const at::Tensor onCpu = m_places.cpu();
    const auto place = onCpu.accessor<std::int64_t, 1>();
    for (std::int64_t index = 0; index < std::ssize(m_coins); ++index)
        if (m_coins[index])
            m_includedPlaces.push_back(place[index]);
}

GradientCanaries GradientCanaries::heldBy(std::size_t client, std::size_t clients) const {
    std::vector<bool> coins;
    for (std::size_t index = client; index < m_coins.size(); index += clients)
        coins.push_back(m_coins[index]);
    if (coins.empty())
        return {};
    const auto share = [&](const at::Tensor& all) {
        return all.slice(0, static_cast<std::int64_t>(client), {},
                         static_cast<std::int64_t>(clients));
    };
    return {std::move(coins), share(m_places), share(m_scores)};
}

void GradientCanaries::observe(const at::Tensor& released, double weight) const {
    if (!empty())
        addToScores(released.index_select(0, m_places), weight);
}

void GradientCanaries::addToScores(const at::Tensor& values, double weight) const {
    m_scores.add_(values.to(m_scores.device()), weight);
}

std::vector<double> GradientCanaries::scores() const {
    const at::Tensor onCpu = m_scores.cpu().contiguous();
    const std::span<const float> scores = floatsOf(onCpu);
    return {scores.begin(), scores.end()};
}

void GradientCanaries::save(TrainingState& state) const {
    if (!empty())
        state.tensors["canary_scores"] = m_scores;
}

void GradientCanaries::restore(const TrainingState& state) const {
    if (!empty())
        m_scores.copy_(state.tensors.at("canary_scores"));
}

} // namespace pb
