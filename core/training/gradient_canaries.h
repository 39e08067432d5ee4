#pragma once

#include "privacy/random.h"
#include "training/state.h"

namespace pb {

/// Made-up units for an audit, whose gradients are given and not computed: each is zero but for one
/// huge value, in a place of its own. They are sampled, clipped and noised with the real units, and
/// scored by what is then released at their places. Copies share their scores.
class GradientCanaries {
public:
    /// A canary's norm over the clip bound, so that a failure to clip shows.
    static constexpr double kOversize = 1000;

    GradientCanaries() = default;
    /// In a gradient of `length` values.
    GradientCanaries(const std::vector<bool>& coins, std::int64_t length, const RandomKey& key,
                     at::Device device);
    /// They are dealt to the clients in turn.
    [[nodiscard]] GradientCanaries heldBy(std::size_t client, std::size_t clients) const;

    /// For each canary, whether it is included.
    [[nodiscard]] const std::vector<bool>& coins() const { return m_coins; }
    [[nodiscard]] bool empty() const { return m_coins.empty(); }
    [[nodiscard]] std::size_t includedCount() const { return m_includedPlaces.size(); }
    [[nodiscard]] std::int64_t placeOfIncluded(std::size_t number) const {
        return m_includedPlaces.at(number);
    }
    [[nodiscard]] const at::Tensor& places() const { return m_places; }

    /// `released` must have its noise.
    void observe(const at::Tensor& released, double weight = 1) const;
    /// The same, given only the value at each canary's place.
    void addToScores(const at::Tensor& values, double weight) const;
    [[nodiscard]] std::vector<double> scores() const;

    void save(TrainingState& state) const;
    void restore(const TrainingState& state) const;

private:
    GradientCanaries(std::vector<bool> coins, at::Tensor places, at::Tensor scores);

    std::vector<bool> m_coins;
    at::Tensor m_places;
    at::Tensor m_scores;
    std::vector<std::int64_t> m_includedPlaces;
};

} // namespace pb
