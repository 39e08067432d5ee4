#pragma once

#include "data/augmentation.h"
#include "data/image_set.h"
#include "models/model.h"

namespace pb {

/// Records as a model takes them.
struct Batch {
    at::Tensor inputs; ///< On the CPU: images as [records, 3, size, size], or their features.
    at::Tensor labels;
    std::vector<std::uint64_t> dropoutSeeds;
    bool holdsFeatures = false;

    at::Tensor logits(Model& model, const Pass& pass) const {
        return model.forward(holdsFeatures ? inputs : model.features(inputs), pass);
    }
};

/// Renders batches from decoded images, or gathers them from kept features.
struct BatchSource {
    const ImageRecords& records;
    Augmentation augmentation;

    [[nodiscard]] Batch batch(std::span<const std::size_t> positions, std::uint64_t seed) const;
};

/// What a pass saw. It comes from training records, so ε does not cover it. The sums stay on the
/// device until they are logged.
struct PassStatistics {
    std::int64_t records = 0;
    NamedTensors sums;

    void add(const std::string& name, const at::Tensor& perRecord);
    PassStatistics& operator+=(const PassStatistics& other);
};

/// Runs a batch forwards, then backwards from the sum of its records' cross-entropy losses times
/// `scale`. The statistics are of the first `counted` records.
PassStatistics backpropagate(Model& model, const Batch& batch, Mode mode, double scale,
                             std::int64_t counted);

} // namespace pb
