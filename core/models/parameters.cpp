#include "models/parameters.h"
#include "base/arithmetic.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/zeros_like.h>
#include <c10/util/accumulate.h>

namespace pb {
namespace {

at::Tensor viewOf(const at::Tensor& flat, std::int64_t offset,
                  const std::vector<std::int64_t>& shape) {
    const at::Tensor part = flat.narrow(0, offset, c10::multiply_integers(shape));
    if (shape.size() != 4)
        return part.view(shape);
    return part.view({shape[0], shape[2], shape[3], shape[1]}).permute({0, 3, 1, 2});
}

/// On the CPU, so that a seed gives the same model on every device.
at::Tensor initialValues(const Parameter& parameter, const RandomKey& key) {
    const at::Generator generator =
        at::detail::createCPUGenerator(key.derive(parameter.name).number());
    const auto [constant, bound, deviation] = parameter.initialiser;
    const at::Tensor values = at::empty({c10::multiply_integers(parameter.shape)});
    if (bound > 0)
        return values.uniform_(-bound, bound, generator);
    return deviation > 0 ? values.normal_(0, deviation, generator) : values.fill_(constant);
}

} // namespace

const at::Tensor* Parameter::findIn(const NamedTensors& tensors) const {
    const auto found = tensors.find(name);
    return found != tensors.end() && found->second.sizes().equals(shape) ? &found->second : nullptr;
}

void Parameters::allocate(const Placement& placement, const RandomKey& key,
                          const NamedTensors* start) {
    std::map<Use, std::int64_t> counts;
    for (const Parameter& parameter : m_parameters)
        counts[parameter.use] += c10::multiply_integers(parameter.shape);
    const std::int64_t changing = counts[Use::Trained] + counts[Use::Statistic];
    constexpr std::int64_t alignment = 128; // after the head's bias, which has any length
    const std::int64_t firstFrozen = divideUp(changing, alignment) * alignment;
    const at::Tensor all = at::empty({firstFrozen + counts[Use::Frozen]}, placement.device);
    const at::Tensor allReduced =
        placement.precision == at::kFloat ? all : at::empty_like(all, placement.precision);
    m_values = all.narrow(0, 0, changing);
    m_reduced = placement.precision == at::kFloat ? m_values : allReduced.narrow(0, 0, changing);
    m_trainable = all.narrow(0, 0, counts[Use::Trained]);
    m_gradient = at::zeros_like(m_trainable);

    std::map<Use, std::int64_t> offsets = {{Use::Statistic, counts[Use::Trained]},
                                           {Use::Frozen, firstFrozen}};
    for (Parameter& parameter : m_parameters) {
        std::int64_t& offset = offsets[parameter.use];
        parameter.value = viewOf(all, offset, parameter.shape);
        parameter.reduced = viewOf(allReduced, offset, parameter.shape);
        if (parameter.isTrained())
            parameter.gradient = viewOf(m_gradient, offset, parameter.shape);
        const at::Tensor* given = start != nullptr ? parameter.findIn(*start) : nullptr;
        parameter.value.copy_(
            given != nullptr ? *given : viewOf(initialValues(parameter, key), 0, parameter.shape));
        offset += parameter.value.numel();
    }
    allReduced.copy_(all);
}

void Parameters::refresh(std::int64_t first, std::int64_t count) {
    if (!m_reduced.is_same(m_values))
        m_reduced.narrow(0, first, count).copy_(m_values.narrow(0, first, count));
}

void Parameters::assign(const at::Tensor& values) {
    m_values.copy_(values);
    refresh(0, m_values.numel());
}

void Parameters::requireNoStatistics() const {
    if (m_values.numel() != m_trainable.numel())
        throw std::logic_error("BatchNorm statistics would void a privacy guarantee");
}

NamedTensors Parameters::exported() const {
    NamedTensors tensors;
    for (const Parameter& parameter : m_parameters)
        tensors[parameter.name] = at::empty(parameter.shape).copy_(parameter.value);
    return tensors;
}

std::span<const std::byte> bytesOf(const at::Tensor& contiguousCpuTensor) {
    TORCH_CHECK(contiguousCpuTensor.is_cpu() && contiguousCpuTensor.is_contiguous());
    return {static_cast<const std::byte*>(contiguousCpuTensor.const_data_ptr()),
            contiguousCpuTensor.nbytes()};
}

std::string hashOf(const NamedTensors& tensors) {
    Sha256 hash;
    for (const auto& [name, tensor] : tensors)
        hash.addText(name).addBytes(bytesOf(tensor));
    return hash.finishAsHex();
}

} // namespace pb
