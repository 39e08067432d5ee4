#pragma once

#include "federated/options.h"
#include "training/image_training.h"
#include "training/trainer.h"

namespace pb {

/// What a round does about privacy. This base does nothing: clients train plainly, and count by
/// their number of records.
class Protection {
public:
    /// It outlives the protection.
    struct Setup {
        const ImageTraining::Start& start;
        const TrainingOptions& options;
        const FederatedOptions& federation;
    };

    explicit Protection(const Setup& setup);
    virtual ~Protection() = default;

    [[nodiscard]] virtual std::int64_t localSteps(std::size_t client) const;
    [[nodiscard]] virtual std::unique_ptr<Trainer> trainer(std::size_t client) const;
    /// Whether the client's budget allows one more release.
    [[nodiscard]] virtual bool affords(std::size_t /*client*/) const { return true; }
    [[nodiscard]] virtual bool affordsRelease() const { return true; } ///< The server's.
    [[nodiscard]] virtual bool isSpent() const { return false; }

    /// If so, every client has a weight of one, and the divisor is the number of seats.
    [[nodiscard]] virtual bool isClientLevel() const { return false; }
    /// Changes one client's update on its way into the sum, and notes what it did.
    virtual void bound(std::size_t /*client*/, std::int64_t /*round*/, const at::Tensor& /*update*/,
                       Numbers& /*record*/) {}
    /// Changes the mean update before the server uses it, and notes what it did.
    virtual void release(std::int64_t /*round*/, const at::Tensor& /*mean*/, Numbers& /*record*/) {}
    /// The range of the values that are sent, if the strategy knows it.
    [[nodiscard]] virtual std::optional<double> valueRange() const { return std::nullopt; }

    [[nodiscard]] virtual Numbers progress() const { return {}; }
    virtual void save(TrainingState& /*state*/) const {}

protected:
    Model& m_model;
    const TrainingOptions& m_options;
    const FederatedOptions& m_federation;
    Randomness m_randomness;
    std::vector<ImageRecords> m_clients;
    const GradientCanaries& m_canaries;
};

/// A client's steps in one round of plain training.
std::int64_t plainLocalSteps(std::size_t records, const TrainingOptions& options,
                             const FederatedOptions& federation);

} // namespace pb
