#include "models/parameters.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/empty.h>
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

void Parameters::allocate(const Placement& placement, const RandomKey& key) {
    std::int64_t total = 0;
    std::int64_t trainableCount = 0;
    for (const Parameter& parameter : m_parameters) {
        total += c10::multiply_integers(parameter.shape);
        trainableCount += parameter.trainable ? c10::multiply_integers(parameter.shape) : 0;
    }
    m_values = at::empty({total}, placement.device);
    m_trainable = m_values.narrow(0, 0, trainableCount);
    m_reduced = m_values.to(placement.precision); // the same tensor in fp32
    m_gradient = at::zeros_like(m_trainable);

    std::int64_t nextTrainable = 0;
    std::int64_t nextOther = trainableCount;
    for (Parameter& parameter : m_parameters) {
        std::int64_t& offset = parameter.trainable ? nextTrainable : nextOther;
        const at::Tensor initial = initialValues(parameter, key);
        m_values.narrow(0, offset, initial.numel()).copy_(initial);
        parameter.value = viewOf(m_values, offset, parameter.shape);
        parameter.reduced = viewOf(m_reduced, offset, parameter.shape);
        if (parameter.trainable)
            parameter.gradient = viewOf(m_gradient, offset, parameter.shape);
        offset += initial.numel();
    }
    refresh();
}

void Parameters::refresh() {
    if (!m_reduced.is_same(m_values))
        m_reduced.copy_(m_values);
}

void Parameters::assign(const at::Tensor& values) {
    m_values.copy_(values);
    refresh();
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
