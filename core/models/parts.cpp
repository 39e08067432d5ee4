#include "models/parts.h"

#include <c10/util/accumulate.h>

namespace pb {

Parts::Parts(ModelOptions options, const Placement& placement)
    : m_options(std::move(options)), m_placement(placement) {}

Sequence& Parts::beginBlock() {
    const std::int64_t blocksLeft =
        architectures().at(m_options.architecture).blocks - (std::ssize(stages) - 1);
    return begin(m_isTraining || blocksLeft <= m_options.trainable.blocks);
}

Sequence& Parts::beginHead() {
    m_isInHead = true;
    return begin(true);
}

Parameter& Parts::add(const std::string& name, std::vector<std::int64_t> shape,
                      Initialiser initialiser, Use use) {
    const bool isLeftOut =
        m_options.trainable.kind == Trainable::Bias && !m_isInHead && !name.ends_with(".bias");
    return parameters.add({.name = name,
                           .shape = std::move(shape),
                           .initialiser = initialiser,
                           .use = m_isTraining && !isLeftOut ? use : Use::Frozen,
                           .isInHead = m_isInHead});
}

Sequence& Parts::begin(bool trains) {
    m_isTraining = trains;
    frozenStages += trains ? 0 : 1;
    return stages.emplace_back();
}

std::int64_t trainableCount(const ModelOptions& options) {
    Parts parts(options, {});
    architectures().at(options.architecture).build(parts);
    std::int64_t count = 0;
    for (const Parameter& parameter : parts.parameters.list())
        count += parameter.isTrained() ? c10::multiply_integers(parameter.shape) : 0;
    return count;
}

} // namespace pb
