#pragma once

#include "training/batch.h"
#include "training/sampler.h"

namespace pb {

/// Turns a lot into the model's gradient.
class GradientRule {
public:
    virtual ~GradientRule() = default;
    virtual PassStatistics compute(Model& model, const BatchSource& source, const Lot& lot) = 0;
};

class MeanGradient : public GradientRule {
public:
    PassStatistics compute(Model& model, const BatchSource& source, const Lot& lot) override {
        const auto count = std::ssize(lot.positions);
        return backpropagate(model, source.batch(lot.positions, lot.seed), Mode::Train,
                             1 / static_cast<double>(count), count);
    }
};

} // namespace pb
