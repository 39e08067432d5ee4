#include "gpu/secrets.h"

#include "base/arithmetic.h"
#include "gpu/kernels/cipher.h"
#include "gpu/launch.h"

namespace pb::gpu {
namespace {

template <typename Kernel>
void launchOnStream(const Kernel& kernel) {
    launch(divideUp(kernel.stream.length, kernel.stream.kPerThread), kernel);
}

} // namespace

void addNoise(const GaussianNoise& noise, const at::Tensor& values) {
    TORCH_CHECK(values.scalar_type() == at::kFloat);
    launch(divideUp(values.numel(), AddGaussianNoise::kBlockValues) *
               AddGaussianNoise::kThreadsPerBlock,
           AddGaussianNoise{noise.key.cipherWords(), noise.scales(), addressOf<float>(values),
                            values.numel()});
}

template <typename Word>
void applyMask(const RandomKey& key, std::int64_t piece, bool isSubtracted, std::span<Word> words) {
    launchOnStream(
        ApplyMask<Word>{{key.cipherWords(), piece, std::ssize(words)}, isSubtracted, words.data()});
}

template <typename Word>
void addWords(std::span<const Word> words, std::span<Word> sum) {
    TORCH_CHECK(words.size() == sum.size());
    launch(std::ssize(sum), AddWords<Word>{words.data(), sum.data()});
}

template <typename Word>
at::Tensor quantise(const at::Tensor& values, const words::Levels& levels, Word weight,
                    const RandomKey& key, const at::Tensor& words) {
    TORCH_CHECK(values.sizes() == words.sizes());
    const at::Tensor saturated = values.new_empty(values.sizes(), at::kBool);
    launchOnStream(Quantise<Word>{{key.cipherWords(), words::Levels::kPiece, values.numel()},
                                  levels,
                                  weight,
                                  addressOf<float>(values),
                                  addressOf<Word>(words),
                                  addressOf<bool>(saturated)});
    return saturated.sum();
}

at::Tensor encode(const DistributedGaussian& mechanism, const at::Tensor& clippedSum,
                  const RandomKey& key, const at::Tensor& words) {
    const std::int64_t length = clippedSum.numel();
    TORCH_CHECK(words.numel() == length && std::cmp_equal(length, mechanism.length()));
    const DiscreteNoise::Parts parts = mechanism.share().partsFor(key);
    const at::Tensor impossible = words.new_empty({length}, at::kBool);
    launchOnStream(RoundAndDither{{parts.dither.cipherWords(), GaussianNoise::kPiece, length},
                                  mechanism.rounding(),
                                  parts.terms.front().shift,
                                  addressOf<float>(clippedSum),
                                  addressOf<std::uint64_t>(words),
                                  addressOf<bool>(impossible)});
    for (const DiscreteNoise::Term& term : parts.terms) {
        const at::Tensor draws = clippedSum.new_zeros({length});
        addNoise(term.draws, draws);
        launch(length,
               AddShifted{addressOf<float>(draws), term.shift, addressOf<std::uint64_t>(words)});
    }
    return impossible.sum();
}

template void applyMask(const RandomKey&, std::int64_t, bool, std::span<std::uint32_t>);
template void addWords(std::span<const std::uint32_t>, std::span<std::uint32_t>);
template at::Tensor quantise(const at::Tensor&, const words::Levels&, std::uint32_t,
                             const RandomKey&, const at::Tensor&);
template void applyMask(const RandomKey&, std::int64_t, bool, std::span<std::uint64_t>);
template void addWords(std::span<const std::uint64_t>, std::span<std::uint64_t>);
template at::Tensor quantise(const at::Tensor&, const words::Levels&, std::uint64_t,
                             const RandomKey&, const at::Tensor&);

} // namespace pb::gpu
