#include "federated/word_vectors.h"

#include "gpu/launch.h"
#include "gpu/secrets.h"
#include "models/row_sums.h"

#include <ATen/ops/zeros.h>

namespace pb {
namespace {

template <typename Word>
void maskOnGpu(std::span<const secagg::Mask> masks, std::span<Word> words) {
    for (const secagg::Mask& mask : masks)
        gpu::applyMask(mask.key, secagg::Mask::kPieceBytes / sizeof(Word), mask.isSubtracted,
                       words);
}

/// LibTorch's words are signed, so they already count steps.
at::Tensor decodeOnGpu(const at::Tensor& words, double step) {
    return words.to(at::kDouble).mul_(step).to(at::kFloat);
}

} // namespace

template <typename Word>
WordVector<Word> WordVector<Word>::zeros(std::int64_t length, at::Device device) {
    return {
        at::zeros({length}, at::dtype(sizeof(Word) == 4 ? at::kInt : at::kLong).device(device))};
}

template <typename Word>
secagg::Vectors<Word> WordVector<Word>::asSum() const {
    if (gpu::serves(words))
        return {span(), maskOnGpu<Word>, gpu::addWords<Word>};
    return {span()};
}

template <typename Word>
std::size_t WordVector<Word>::encode(const secagg::Quantiser& quantiser, const at::Tensor& values,
                                     std::uint64_t weight, const RandomKey& key) const {
    TORCH_CHECK(quantiser.fits<Word>(weight));
    if (gpu::serves(words))
        return gpu::quantise(values, quantiser.levels(), static_cast<Word>(weight), key, words)
            .item()
            .toLong();
    return quantiser.encode<Word>(floatsOf(values), weight, key, span());
}

template <typename Word>
at::Tensor WordVector<Word>::decode(const secagg::Quantiser& quantiser,
                                    std::uint64_t totalWeight) const {
    TORCH_CHECK(totalWeight > 0 && quantiser.fits<Word>(totalWeight));
    if (gpu::serves(words))
        return decodeOnGpu(words, quantiser.step() / static_cast<double>(totalWeight));
    at::Tensor mean = words.new_empty(words.sizes(), at::kFloat);
    quantiser.decode<Word>(span(), totalWeight, floatsOf(mean));
    return mean;
}

template <typename Word>
std::size_t WordVector<Word>::encode(const DistributedGaussian& mechanism, const at::Tensor& values,
                                     const RandomKey& key) const
    requires(sizeof(Word) == 8)
{
    if (gpu::serves(words))
        return gpu::encode(mechanism, values, key, words).item().toLong();
    return mechanism.encode(floatsOf(values), key, span());
}

template <typename Word>
at::Tensor WordVector<Word>::decode(const DistributedGaussian& mechanism, double divisor) const
    requires(sizeof(Word) == 8)
{
    if (gpu::serves(words))
        return decodeOnGpu(words, mechanism.grid() / divisor);
    at::Tensor mean = words.new_empty(words.sizes(), at::kFloat);
    mechanism.decode(span(), floatsOf(mean), divisor);
    return mean;
}

template struct WordVector<std::uint32_t>;
template struct WordVector<std::uint64_t>;

} // namespace pb
