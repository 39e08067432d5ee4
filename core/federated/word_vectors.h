#pragma once

#include "federated/secagg/masks.h"
#include "federated/secagg/quantiser.h"
#include "privacy/discrete_noise.h"

#include <ATen/core/Tensor.h>

namespace pb {

/// A vector of a secure sum, on the model's device. Word is std::uint32_t or std::uint64_t.
template <typename Word>
struct WordVector {
    at::Tensor words;

    static WordVector zeros(std::int64_t length, at::Device device);

    /// Only the functions of `asSum` may read it.
    [[nodiscard]] std::span<Word> span() const {
        return {static_cast<Word*>(words.data_ptr()), static_cast<std::size_t>(words.numel())};
    }
    [[nodiscard]] secagg::Vectors<Word> asSum() const;

    // As the quantiser's and the mechanism's functions of these names.
    [[nodiscard]] std::size_t encode(const secagg::Quantiser& quantiser, const at::Tensor& values,
                                     std::uint64_t weight, const RandomKey& key) const;
    [[nodiscard]] at::Tensor decode(const secagg::Quantiser& quantiser,
                                    std::uint64_t totalWeight) const;
    [[nodiscard]] std::size_t encode(const DistributedGaussian& mechanism, const at::Tensor& values,
                                     const RandomKey& key) const
        requires(sizeof(Word) == 8);
    [[nodiscard]] at::Tensor decode(const DistributedGaussian& mechanism, double divisor) const
        requires(sizeof(Word) == 8);
};

} // namespace pb
