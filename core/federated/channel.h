#pragma once

#include "federated/cohort.h"
#include "training/state.h"

namespace pb {

/// Carries one round's vectors to the server, which keeps only their running sum.
class Channel {
public:
    /// What all parties know before the round.
    struct Round {
        const Cohort& cohort;
        const Parameters& parameters; ///< A vector is laid out like their values.
        std::uint64_t totalWeight;    ///< Of the whole cohort, dropouts included.
    };
    struct Traffic {
        double sent = 0;
        double received = 0; ///< Besides the model.
    };

    static std::unique_ptr<Channel> clear(const Round& round);
    /// `randomness` must serve this round only.
    static std::unique_ptr<Channel> secure(const Round& round,
                                           const SecureAggregationOptions& options,
                                           const Randomness& randomness);
    /// Throws InputError unless every such round can work, with no overflow.
    static void requireSecurable(const SecureAggregationOptions& options, std::size_t seats,
                                 std::uint64_t totalWeight);

    virtual ~Channel() = default;
    /// Returns how many values saturated.
    virtual std::size_t send(std::size_t seat, const at::Tensor& values, std::uint64_t weight) = 0;
    /// The weighted sum over the total weight; or why the round aborted.
    virtual std::variant<at::Tensor, Message> close() = 0;
    [[nodiscard]] virtual Traffic traffic(std::size_t seat) const = 0;

    virtual void save(TrainingState& state) const = 0;
    /// `seats` are those that had sent.
    virtual void restore(const TrainingState& state, const std::vector<std::size_t>& seats) = 0;
};

} // namespace pb
