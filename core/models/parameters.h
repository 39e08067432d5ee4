#pragma once

#include "models/unit_gradients.h"
#include "privacy/random.h"

#include <ATen/core/Tensor.h>
#include <deque>
#include <map>

namespace pb {

using NamedTensors = std::map<std::string, at::Tensor>;

/// Where a model computes, and in what precision. Master weights are always fp32.
struct Placement {
    at::Device device = at::kCPU;
    at::ScalarType precision = at::kFloat;
};

struct Initialiser {
    double constant = 0;
    double uniformBound = 0;
    double normalDeviation = 0;
};

/// In the order that they are laid out.
enum class Use : std::uint8_t { Trained, Statistic, Frozen };

struct Parameter {
    std::string name; ///< As PyTorch names it.
    std::vector<std::int64_t> shape;
    Initialiser initialiser;
    Use use = Use::Trained;
    bool isInHead = false; ///< Starting weights need not have it, since their classes differ.

    // Views of the model's flat tensors. Convolution kernels are channels-last.
    at::Tensor value = {};
    at::Tensor reduced = {}; ///< `value` in the model's precision.
    at::Tensor gradient = {};
    UnitGradients recorded = {}; ///< By a backward pass in Mode::Record, if it is trained.

    /// Null unless there is one with this name and shape.
    [[nodiscard]] const at::Tensor* findIn(const NamedTensors& tensors) const;
    [[nodiscard]] bool isTrained() const { return use == Use::Trained; }
    [[nodiscard]] const at::Tensor& matching(const at::Tensor& input) const {
        return input.scalar_type() == at::kFloat ? value : reduced;
    }
};

/// All of a model's numbers in one flat tensor, so that an optimiser step, noise or federated
/// averaging is a single pass whatever the model.
class Parameters {
public:
    Parameter& add(Parameter parameter) { return m_parameters.emplace_back(std::move(parameter)); }
    /// Lays out what was added, and fills it from `start` where that has it, or else at random.
    void allocate(const Placement& placement, const RandomKey& key,
                  const NamedTensors* start = nullptr);

    /// What training changes: the trained values, then the statistics. Call `refresh` after a
    /// change.
    [[nodiscard]] const at::Tensor& values() const { return m_values; }
    [[nodiscard]] const at::Tensor& trainable() const { return m_trainable; }
    [[nodiscard]] const at::Tensor& gradient() const { return m_gradient; }
    void refresh(std::int64_t first, std::int64_t count);
    void assign(const at::Tensor& values);
    /// No clipping bounds what BatchNorm would learn of the records, so private code calls this.
    void requireNoStatistics() const;

    [[nodiscard]] const std::deque<Parameter>& list() const { return m_parameters; }
    std::deque<Parameter>& list() { return m_parameters; }
    /// Copies on the CPU, laid out as PyTorch stores them.
    [[nodiscard]] NamedTensors exported() const;

private:
    std::deque<Parameter> m_parameters; // layers hold references, which a deque keeps valid
    at::Tensor m_values;
    at::Tensor m_trainable;
    at::Tensor m_reduced; ///< Of `m_values`.
    at::Tensor m_gradient;
};

std::span<const std::byte> bytesOf(const at::Tensor& contiguousCpuTensor);
std::string hashOf(const NamedTensors& tensors);

} // namespace pb
