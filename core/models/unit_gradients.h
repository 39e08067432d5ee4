#pragma once

#include "models/outer_products.h"

#include <optional>

namespace pb {

/// Each unit's gradient for one parameter, held from the backward pass until it is clipped. The
/// sum is made of exactly the values that were measured.
class UnitGradients {
public:
    /// Records first, then the parameter's memory order. Nothing else may write to them.
    void keep(const at::Tensor& gradients, std::int64_t recordsPerUnit);
    /// Keeps the operands, or the gradients if those are the cheaper to measure.
    void keep(OuterProducts products);

    /// An upper bound for each unit.
    [[nodiscard]] const at::Tensor& squaredNorms() const { return m_squaredNorms; }
    /// Adds each unit's gradient, times its factor, to the flat `sum`, and lets them go. A factor
    /// of zero adds nothing, even if the gradient is not finite.
    void addScaled(const at::Tensor& factors, const at::Tensor& sum);

private:
    [[nodiscard]] std::int64_t operandWrites() const;

    at::Tensor m_squaredNorms;
    at::Tensor m_gradients;
    std::optional<OuterProducts> m_products;
    std::int64_t m_writesWhenMeasured = 0;
};

} // namespace pb
