#pragma once

#include "models/parameters.h"

#include <utility>

namespace pb {

enum class Mode : std::uint8_t {
    Evaluate,
    Rehearse, ///< Computes what Train would, but keeps nothing and changes no statistics.
    Train,    ///< `backward` writes the batch's parameter gradients.
    Record,   ///< `backward` leaves each unit's gradient in the parameters, to be clipped.
};

/// What a layer needs to know about the current batch.
struct Pass {
    Mode mode = Mode::Evaluate;
    /// One for each record, so that its dropout does not depend on its place in the batch.
    std::span<const std::uint64_t> recordSeeds = {};
    /// In Mode::Record, this many records in a row share one gradient.
    std::int64_t recordsPerUnit = 1;

    [[nodiscard]] bool goesBackward() const { return mode == Mode::Train || mode == Mode::Record; }
};

/// Layers differentiate themselves, without autograd. That lets a private step find every
/// unit's gradient norm before it forms any sum, in one backward pass.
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
