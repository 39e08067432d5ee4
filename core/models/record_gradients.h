#pragma once

#include "models/parameters.h"

namespace pb {

/// Each record's gradient for one parameter, written out in full.
class RecordGradients {
public:
    explicit RecordGradients(const Parameter& parameter) : m_parameter(parameter) {}

    /// Records first, then the parameter's memory order. Nothing is kept for a frozen parameter.
    void keep(const at::Tensor& gradients);
    [[nodiscard]] bool isKept() const { return m_gradients.defined(); }
    void addSquaredNorms(const at::Tensor& total) const;
    /// Adds their weighted sum to the parameter's gradient, and lets them go.
    void addScaled(const at::Tensor& factors);

private:
    const Parameter& m_parameter;
    at::Tensor m_gradients;
};

// For a layer that multiplies inputs [records, positions, in] by a matrix, with output gradients
// [records, positions, out]. A record's gradient is the sum of its positions' outer products.

/// Whether `ghostSquaredNorms` is cheaper than writing the gradients out.
bool prefersGhostNorm(std::int64_t positions, std::int64_t in, std::int64_t out);
/// Upper bounds from the positions' Gram matrices, without forming the gradients (Bu et al. 2023).
at::Tensor ghostSquaredNorms(const at::Tensor& inputs, const at::Tensor& outputGradients);

/// A copy in fp32 with zeros for what is not finite. Zero times infinity would spoil a whole sum.
at::Tensor finiteFloats(const at::Tensor& tensor);

} // namespace pb
