#pragma once

#include "base/event.h"
#include "data/augmentation.h"
#include "data/image_set.h"
#include "models/model.h"

namespace pb {

/// Records as a model takes them.
struct Batch {
    at::Tensor inputs; ///< Images as [records, 3, size, size], or their features.
    at::Tensor labels;
    std::vector<std::uint64_t> dropoutSeeds;
    bool holdsFeatures = false;
    std::int64_t recordsPerUnit = 1; ///< How many in a row are clipped as one.

    at::Tensor features(Model& model) const {
        return holdsFeatures ? inputs : model.features(inputs);
    }
    at::Tensor logits(Model& model, const Pass& pass) const {
        return model.forward(features(model), pass);
    }
};

/// One use of a record. Each view has its own augmentation and dropout.
struct Draw {
    std::size_t position = 0;
    std::int64_t view = 0;
};

/// Renders batches from decoded images, or gathers them from kept features, on the model's device.
struct BatchSource {
    const ImageRecords& records;
    Augmentation augmentation;

    [[nodiscard]] Batch batch(Model& model, std::span<const Draw> draws, std::uint64_t seed) const;
    [[nodiscard]] Batch batch(Model& model, std::span<const std::size_t> positions,
                              std::uint64_t seed) const;
};

/// What a pass saw. It comes from training records, so ε does not cover it. The sums stay on the
/// device until they are logged.
struct PassStatistics {
    struct Total {
        at::Tensor sum;
        std::int64_t count = 0;
    };
    std::map<std::string, Total> totals;

    void add(const std::string& name, const at::Tensor& values);
    [[nodiscard]] Numbers means() const;
    PassStatistics& operator+=(const PassStatistics& other);
};

/// How many times too large the gradients are that Mode::Record leaves: a power of two.
double recordedScale(const Model& model);
/// Runs a batch forwards, then backwards from the sum of its first `counted` records'
/// cross-entropy losses times `scale`. The rest are padding.
PassStatistics backpropagate(Model& model, const Batch& batch, Mode mode, double scale,
                             std::int64_t counted);

} // namespace pb
