#pragma once

#include "models/architectures.h"
#include "models/layer.h"

namespace pb {

/// An image classifier: [records, 3, height, width] in, fp32 logits out.
class Model {
public:
    Model(const ModelOptions& options, const Placement& placement, const RandomKey& key)
        : m_placement(placement) {
        architectures().at(options.architecture).build(m_network, m_parts, options);
        m_parts.parameters.allocate(placement, key);
    }
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    at::Tensor forward(const at::Tensor& images, const Pass& pass) {
        return m_network.forward(images.to(m_placement.device, m_placement.precision)
                                     .contiguous(at::MemoryFormat::ChannelsLast),
                                 pass);
    }
    void backward(const at::Tensor& logitGradient, const Pass& pass) {
        m_network.backward(logitGradient, pass);
    }

    [[nodiscard]] const Placement& placement() const { return m_placement; }
    Parameters& parameters() { return m_parts.parameters; }
    [[nodiscard]] std::span<RecordingLayer* const> recordingLayers() const {
        return m_parts.recordingLayers;
    }

private:
    Placement m_placement;
    Parts m_parts;
    Sequence m_network;
};

} // namespace pb
