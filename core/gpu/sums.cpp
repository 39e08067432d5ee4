#include "gpu/sums.h"

#include "base/arithmetic.h"
#include "gpu/kernels/sums.h"
#include "gpu/launch.h"

namespace pb::gpu {
namespace {

Runs runsOf(const at::Tensor& records, std::int64_t length) {
    return {records.size(1), records.size(2), length, divideUp(records.size(1), length)};
}

/// Gives both stages of a sum about as many terms.
Runs runsToSum(const at::Tensor& records) {
    return runsOf(records, std::llround(std::ceil(std::sqrt(records.size(1)) / 2)));
}

/// `kernelFor` makes the first stage's kernel from a pack and the place for its results.
template <typename KernelFor>
PositionSums sumInRuns(const at::Tensor& records, KernelFor kernelFor) {
    const Runs runs = runsToSum(records);
    const std::int64_t results = records.size(0) * runs.channels;
    const at::Tensor partial = roomFor<RunSums>(results * runs.count, records);
    withPack(records, [&](auto pack) {
        launch(results * runs.count / pack.kWidth,
               kernelFor(pack, runs, addressOf<RunSums>(partial)));
    });
    const auto result = [&] {
        return records.new_empty({records.size(0), runs.channels}, at::kFloat);
    };
    PositionSums sums{result(), result()};
    launch(results, AddRuns{runs, addressOf<RunSums>(partial), addressOf<float>(sums.plain),
                            addressOf<float>(sums.products)});
    return sums;
}

/// Fits a line for each record's channel with the kernel from `fit`, and applies them.
template <typename Fit>
void followLines(const GroupNorm& norm, const PositionSums& sums, Fit fit,
                 const at::Tensor& gradient, const at::Tensor& result) {
    const Runs runs = runsOf(norm.input, 8);
    const std::int64_t count = sums.plain.numel();
    const at::Tensor lines = roomFor<Line>(count, result);
    launch(count,
           fit(Groups{runs.positions, runs.channels, runs.channels / norm.groups,
                      addressOf<float>(norm.weight), addressOf<float>(sums.plain),
                      addressOf<float>(sums.products), addressOf<float>(norm.statistics.mean),
                      addressOf<float>(norm.statistics.inverseDeviation), addressOf<Line>(lines)}));
    withPack(norm.input, [&]<typename Pack>(Pack) {
        launch(count * runs.count / Pack::kWidth,
               FollowLines<Pack>{runs, addressOf<Line>(lines), addressOf<Pack>(norm.input),
                                 addressOf<Pack>(gradient), addressOf<Pack>(result)});
    });
}

} // namespace

PositionSums sumOverPositions(const at::Tensor& gradient, const at::Tensor& input,
                              const Standardisation& by) {
    TORCH_CHECK(!input.defined() ||
                (input.dtype() == gradient.dtype() && input.sizes() == gradient.sizes()));
    const Standardising standardising{addressOf<float>(by.mean),
                                      addressOf<float>(by.inverseDeviation),
                                      input.defined() && by.mean.size(-1) < gradient.size(2)};
    return sumInRuns(gradient, [&]<typename Pack>(Pack, const Runs& runs, RunSums* sums) {
        return SumGradients<Pack>{runs, addressOf<Pack>(gradient), addressOf<Pack>(input),
                                  standardising, sums};
    });
}

void GroupNorm::forward(const at::Tensor& bias, float epsilon, const at::Tensor& output) const {
    const at::Tensor pivots = statistics.mean.new_empty(statistics.mean.sizes());
    const PositionSums moments =
        sumInRuns(input, [&]<typename Pack>(Pack, const Runs& runs, RunSums* sums) {
            return SumMoments<Pack>{runs, addressOf<Pack>(input), addressOf<float>(pivots), sums};
        });
    const auto fit = [&](const Groups& layout) {
        return FitForward{layout, addressOf<float>(pivots), addressOf<float>(bias), epsilon};
    };
    followLines(*this, moments, fit, {}, output);
}

PositionSums GroupNorm::backward(const at::Tensor& outputGradient,
                                 const at::Tensor& inputGradient) const {
    PositionSums sums = sumOverPositions(outputGradient, input, statistics);
    followLines(
        *this, sums, [](const Groups& layout) { return FitBackward{layout}; }, outputGradient,
        inputGradient);
    return sums;
}

void addScaledRows(const at::Tensor& rows, const at::Tensor& factors, const at::Tensor& sum) {
    TORCH_CHECK(factors.numel() == rows.size(0) && sum.numel() == rows.size(1));
    launch(rows.size(1), AddScaledRows{addressOf<float>(rows), addressOf<float>(factors),
                                       rows.size(0), rows.size(1), addressOf<float>(sum)});
}

} // namespace pb::gpu
