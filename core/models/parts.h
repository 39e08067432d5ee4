#pragma once

#include "models/layer.h"
#include "models/starting_weights.h"

namespace pb {

/// A network as it is put together. It is a stem, blocks, a neck and a head, begun in that order;
/// the stage that a parameter is added in decides whether it trains.
class Parts {
public:
    Parts(ModelOptions options, const Placement& placement);

    Sequence& beginStem() { return begin(m_options.trainable.kind != Trainable::Last); }
    Sequence& beginBlock();
    /// What pools the last block's output into features.
    Sequence& beginNeck() { return begin(m_isTraining); }
    Sequence& beginHead();

    Parameter& add(const std::string& name, std::vector<std::int64_t> shape,
                   Initialiser initialiser, Use use = Use::Trained);

    [[nodiscard]] const ModelOptions& options() const { return m_options; }
    [[nodiscard]] const Placement& placement() const { return m_placement; }
    /// Whether nothing added so far needs a gradient passed back to it.
    [[nodiscard]] bool isAtInput() const {
        return std::ranges::none_of(parameters.list(), &Parameter::isTrained);
    }

    Parameters parameters;
    std::deque<Sequence> stages;
    std::size_t frozenStages = 0; ///< They come first, and never run backwards.

private:
    Sequence& begin(bool trains);

    ModelOptions m_options;
    Placement m_placement;
    bool m_isTraining = false;
    bool m_isInHead = false;
};

} // namespace pb
