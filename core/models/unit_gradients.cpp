#include "models/unit_gradients.h"

#include "models/row_sums.h"

namespace pb {

void UnitGradients::keep(const at::Tensor& gradients, std::int64_t recordsPerUnit) {
    const at::Tensor rows = gradients.flatten(1).contiguous();
    m_gradients = recordsPerUnit == 1 ? rows : rows.unflatten(0, {-1, recordsPerUnit}).sum(1);
    m_squaredNorms = squaredNormsOfRows(m_gradients);
}

void UnitGradients::keep(OuterProducts products) {
    products.inputs = products.inputs.contiguous();
    products.outputGradients = products.outputGradients.contiguous();
    if (!products.prefersGhostNorm()) {
        std::tie(m_gradients, m_squaredNorms) = products.writtenOut();
        return;
    }
    m_squaredNorms = products.ghostSquaredNorms();
    m_products = std::move(products);
    m_writesWhenMeasured = operandWrites();
}

void UnitGradients::addScaled(const at::Tensor& factors, const at::Tensor& sum) {
    TORCH_CHECK(operandWrites() == m_writesWhenMeasured,
                "a gradient changed after it was measured");
    if (m_products)
        m_products->addScaled(factors, sum);
    else
        addScaledRows(m_gradients, factors, sum);
    *this = {};
}

std::int64_t UnitGradients::operandWrites() const {
    return m_products ? m_products->inputs._version() + m_products->outputGradients._version() : 0;
}

} // namespace pb
