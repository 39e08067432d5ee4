#pragma once

#include "gpu/transfer.h"
#include "models/parts.h"
#include <set>

namespace pb {

/// An image classifier: [records, 3, height, width] in, fp32 logits out. Its frozen stages turn
/// images into features, which can be computed once and kept.
class Model {
public:
    Model(const ModelOptions& options, const Placement& placement, const RandomKey& key);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// The images themselves, if no stage is frozen.
    at::Tensor features(const at::Tensor& images);
    at::Tensor forward(const at::Tensor& features, const Pass& pass);
    void backward(const at::Tensor& logitGradient, const Pass& pass);

    [[nodiscard]] const Placement& placement() const { return m_parts.placement(); }
    Parameters& parameters() { return m_parts.parameters; }
    /// The data that it has read on a GPU, which stays there as long as the model does.
    gpu::Residents& residents() { return m_residents; }

    /// The rows and records per unit that `requireIndependentRows` has passed.
    std::set<std::pair<std::int64_t, std::int64_t>> soundShapes;

private:
    [[nodiscard]] bool recomputes(std::size_t stage, const Pass& pass) const;

    Parts m_parts;
    gpu::Residents m_residents;
    std::vector<at::Tensor> m_stageInputs; ///< Of the stages that will be computed again.
};

} // namespace pb
