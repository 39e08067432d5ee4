#include "models/model.h"

namespace pb {

Model::Model(const ModelOptions& options, const Placement& placement, const RandomKey& key)
    : m_parts(options, placement), m_residents(placement.device) {
    architectures().at(options.architecture).build(m_parts);
    m_parts.parameters.allocate(placement, key, options.start ? &options.start->tensors : nullptr);
    m_stageInputs.resize(m_parts.stages.size());
}

at::Tensor Model::features(const at::Tensor& images) {
    at::Tensor value = images.to(placement().device, placement().precision)
                           .contiguous(at::MemoryFormat::ChannelsLast);
    for (std::size_t stage = 0; stage < m_parts.frozenStages; ++stage)
        value = m_parts.stages[stage].forward(value, {});
    return value;
}

at::Tensor Model::forward(const at::Tensor& features, const Pass& pass) {
    at::Tensor value = features.to(placement().device);
    for (std::size_t stage = m_parts.frozenStages; stage < m_parts.stages.size(); ++stage) {
        if (recomputes(stage, pass))
            m_stageInputs[stage] = value;
        value = m_parts.stages[stage].forward(
            value, recomputes(stage, pass) ? Pass{Mode::Rehearse, pass.recordSeeds} : pass);
    }
    return value;
}

void Model::backward(const at::Tensor& logitGradient, const Pass& pass) {
    at::Tensor gradient = logitGradient;
    for (std::size_t stage = m_parts.stages.size(); stage-- > m_parts.frozenStages;) {
        if (recomputes(stage, pass))
            m_parts.stages[stage].forward(std::exchange(m_stageInputs[stage], {}), pass);
        gradient = m_parts.stages[stage].backward(gradient, pass);
    }
}

// A recorded pass keeps its activations until they are clipped, so recomputing would save nothing.
bool Model::recomputes(std::size_t stage, const Pass& pass) const {
    constexpr std::size_t neckAndHead = 2;
    return m_parts.options().gradientCheckpointing && pass.mode == Mode::Train &&
           stage + neckAndHead < m_parts.stages.size();
}

} // namespace pb
