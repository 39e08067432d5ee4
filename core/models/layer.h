#pragma once

#include "models/parameters.h"

#include <utility>

namespace pb {

enum class Mode : std::uint8_t {
    Evaluate,
    Rehearse, ///< Computes what Train would, but keeps nothing and changes no statistics.
    Train,    ///< `backward` writes the batch's parameter gradients.
    Record,   ///< `backward` only records, so that each record's gradient can be clipped first.
};

/// What a layer needs to know about the current batch.
struct Pass {
    Mode mode = Mode::Evaluate;
    /// One for each record, so that its dropout does not depend on its place in the batch.
    std::span<const std::uint64_t> recordSeeds = {};

    [[nodiscard]] bool goesBackward() const { return mode == Mode::Train || mode == Mode::Record; }
};

/// Layers differentiate themselves, without autograd. That lets a private step find every
/// record's gradient norm before it forms any sum, in one backward pass.
///
/// Images are channels-last. A layer may overwrite the gradient that it is given, so a caller that
/// still needs it passes a copy.
class Layer {
public:
    virtual ~Layer() = default;
    virtual at::Tensor forward(const at::Tensor& input, const Pass& pass) = 0;
    /// Follows a `forward` with the same pass, and returns the input's gradient.
    virtual at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) = 0;
};

/// A layer with parameters. After a backward pass in Mode::Record it holds its input and output
/// gradient, which determine each record's gradient. Both functions work in fp32, so the sum is
/// made of exactly the gradients that were measured. Frozen parameters count in neither.
class RecordingLayer : public Layer {
public:
    /// Adds, for each record, an upper bound on the squared norm of its gradient in this layer.
    virtual void addSquaredNorms(const at::Tensor& total) = 0;
    /// Follows `addSquaredNorms`. Adds each record's gradient, times its factor, to the parameters'
    /// gradients. A factor of zero adds nothing, even if the gradient is not finite.
    virtual void addScaledGradients(const at::Tensor& factors) = 0;
};

class Sequence : public Layer {
public:
    template <typename Kind, typename... Arguments>
    void add(Arguments&&... arguments) {
        m_layers.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override {
        at::Tensor value = input;
        for (const auto& layer : m_layers)
            value = layer->forward(value, pass);
        return value;
    }

    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override {
        at::Tensor gradient = outputGradient;
        for (std::size_t i = m_layers.size(); i-- > 0 && gradient.defined();)
            gradient = m_layers[i]->backward(gradient, pass);
        return gradient;
    }

private:
    std::vector<std::unique_ptr<Layer>> m_layers;
};

} // namespace pb
