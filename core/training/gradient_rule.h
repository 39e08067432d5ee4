#pragma once

#include "privacy/noise.h"
#include "training/batch.h"
#include "training/gradient_canaries.h"
#include "training/sampler.h"

namespace pb {

struct Gradient {
    at::Tensor values; ///< Flat, like the model's trainable values.
    /// Still to be added. That waits for the optimiser's step, to share its pass over memory.
    std::optional<GaussianNoise> noise = {};
    PassStatistics statistics = {};
    const GradientCanaries* canaries = nullptr; ///< They observe it once it has its noise.
};

/// Turns a lot into a gradient, in the model's own buffer.
class GradientRule {
public:
    virtual ~GradientRule() = default;
    virtual Gradient compute(Model& model, const BatchSource& source, const Lot& lot) = 0;
};

/// For lots of single records.
class MeanGradient : public GradientRule {
public:
    Gradient compute(Model& model, const BatchSource& source, const Lot& lot) override {
        const auto count = std::ssize(lot.units);
        return {.values = model.parameters().gradient(),
                .statistics = backpropagate(model, source.batch(model, lot.units, lot.seed),
                                            Mode::Train, 1 / static_cast<double>(count), count)};
    }
};

} // namespace pb
