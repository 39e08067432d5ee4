#include "training/clipped_sum.h"

#include "base/arithmetic.h"
#include "gpu/launch.h"
#include "gpu/products.h"
#include "models/row_sums.h"
#include "training/device_probe.h"

#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

namespace pb {
namespace {

// Kernels are compiled for each batch size, so batches are padded to a few sizes.
constexpr std::int64_t kSizeStep = 4;

/// A parameter, with its part of a flat gradient.
struct Trained {
    Parameter& parameter;
    std::int64_t offset;

    [[nodiscard]] at::Tensor in(const at::Tensor& flat) const {
        return flat.narrow(0, offset, parameter.gradient.numel());
    }
};

std::vector<Trained> trainedOf(Model& model) {
    model.parameters().requireNoStatistics();
    std::vector<Trained> trained;
    for (Parameter& parameter : model.parameters().list())
        if (parameter.isTrained())
            trained.push_back({parameter, parameter.gradient.storage_offset()});
    return trained;
}

/// A weight and its bias are one layer.
std::vector<std::int64_t> layerNumbers(const std::vector<Trained>& trained) {
    std::map<std::string, std::int64_t> layers;
    std::vector<std::int64_t> numbers;
    numbers.reserve(trained.size());
    for (const Trained& each : trained) {
        const std::string& name = each.parameter.name;
        numbers.push_back(
            layers.emplace(name.substr(0, name.rfind('.')), layers.size()).first->second);
    }
    return numbers;
}

/// From each parameter's squared norms, its factors: [parameters, units]. Notes the first `counted`
/// units in `statistics`; the rest are padding, and get no weight. The gradients are `scale` times
/// too large.
at::Tensor clipFactors(const std::vector<Trained>& trained, at::TensorList squaredNorms,
                       const Clipping& clipping, std::int64_t counted, PassStatistics& statistics,
                       double scale = 1) {
    const double roundingMargin = 1 - clipping.margin;
    constexpr double stability = 0.01;
    const at::Tensor squared = at::stack(squaredNorms).to(at::kDouble).div_(scale * scale);
    const at::Tensor total = squared.sum(0, true).sqrt_();
    at::Tensor norms = total;
    double bound = clipping.bound;
    if (clipping.rule == Clipping::PerLayer) {
        const std::vector<std::int64_t> numbers = layerNumbers(trained);
        const at::Tensor layers = gpu::upload(at::tensor(numbers), squared.device()).unsqueeze(0);
        norms = layers.eq(layers.t()).to(at::kDouble).mm(squared).sqrt_();
        bound /= std::sqrt(static_cast<double>(std::ranges::max(numbers) + 1));
    }
    const at::Tensor divisors = clipping.rule == Clipping::Automatic
                                    ? norms.add(stability)
                                    : norms.clamp_min(bound * roundingMargin);
    const at::Tensor factors = divisors.reciprocal_()
                                   .mul_(bound * roundingMargin / scale)
                                   .masked_fill_(total.isfinite().logical_not_(), 0)
                                   .to(at::kFloat);
    factors.slice(1, counted).zero_();

    statistics.add("gradient_norm", total.narrow(1, 0, counted));
    statistics.add("clipped_share", norms.narrow(1, 0, counted).gt(bound).any(0));
    return factors.expand(squared.sizes());
}

void addCanaries(Model& model, const std::vector<std::int64_t>& places, const Clipping& clipping) {
    const std::vector<Trained> trained = trainedOf(model);
    const at::Tensor& gradient = model.parameters().gradient();
    const double norm = GradientCanaries::kOversize * clipping.bound;
    const at::Tensor values = at::zeros({std::ssize(trained), std::ssize(places)}, at::kDouble);
    auto value = values.accessor<double, 2>();
    for (std::int64_t canary = 0; canary < std::ssize(places); ++canary)
        value[std::ranges::upper_bound(trained, places[canary], {}, &Trained::offset) -
              trained.begin() - 1][canary] = norm;
    const at::Tensor given = gpu::upload(values, gradient.device());
    PassStatistics unlogged;
    const at::Tensor factors =
        clipFactors(trained, given.square().unbind(), clipping, std::ssize(places), unlogged);
    gradient.index_add_(0, gpu::upload(at::tensor(places), gradient.device()),
                        given.mul(factors).sum(0).to(at::kFloat));
}

/// One lot on its way through the model.
struct LotSum {
    Model& model;
    const BatchSource& source;
    const Lot& lot;
    const Clipping& clipping;
    std::int64_t largestBatch;
    PassStatistics statistics = {};

    [[nodiscard]] std::vector<Draw> drawsOf(std::size_t unit) const {
        std::vector<Draw> draws;
        for (const std::size_t position : source.records.positionsOf(unit))
            for (std::int64_t view = 0; view < clipping.views; ++view)
                draws.push_back({position, view});
        return draws;
    }

    /// How many items each batch holds, padding included.
    [[nodiscard]] std::vector<std::int64_t> batchSizes(std::int64_t items,
                                                       std::int64_t recordsEach) const {
        const std::int64_t step = divideUp(kSizeStep, recordsEach);
        const std::int64_t steps = divideUp(items, step);
        const std::int64_t mostSteps =
            std::max<std::int64_t>(1, largestBatch / (recordsEach * step));
        const std::int64_t parts = divideUp(steps, mostSteps);
        // A GPU's libraries round differently at each size. With a size that followed the lot's,
        // one unit would change the others' gradients, beyond its own bound.
        std::vector<std::int64_t> sizes(parts, mostSteps * step);
        if (!gpu::serves(model.placement().device))
            for (std::int64_t part = 0; part < parts; ++part)
                sizes[part] = (steps * (part + 1) / parts - steps * part / parts) * step;
        return sizes;
    }

    /// Calls `body` on parts of the items, each padded with copies of its last.
    template <typename Item, typename Body>
    void inBatches(const std::vector<Item>& items, std::int64_t recordsEach, Body body) const {
        auto first = items.begin();
        for (const std::int64_t padded : batchSizes(std::ssize(items), recordsEach)) {
            const std::int64_t counted = std::min(padded, items.end() - first);
            std::vector<Item> some(first, first + counted);
            some.resize(padded, some.back());
            body(some, counted);
            first += counted;
        }
    }

    /// Units of one size share batches.
    void addTogether(const std::vector<std::size_t>& units, std::int64_t recordsEach) {
        inBatches(units, recordsEach, [&](const auto& some, std::int64_t counted) {
            std::vector<Draw> draws;
            for (const std::size_t unit : some)
                std::ranges::copy(drawsOf(unit), std::back_inserter(draws));
            Batch batch = source.batch(model, draws, lot.seed);
            batch.recordsPerUnit = recordsEach;
            requireIndependentRows(model, batch);
            statistics += addClippedGradients(model, batch, counted, clipping);
        });
    }

    /// A large unit has batches to itself, so its gradient is the ordinary one. That overwrites the
    /// model's gradient, which is why the sum is elsewhere.
    void addAlone(std::size_t unit, const at::Tensor& sum) {
        const std::vector<Trained> trained = trainedOf(model);
        const std::vector<Draw> draws = drawsOf(unit);
        const at::Tensor& gradient = model.parameters().gradient();
        at::Tensor earlier;
        std::int64_t left = std::ssize(draws);
        inBatches(draws, 1, [&](const auto& some, std::int64_t counted) {
            statistics += backpropagate(model, source.batch(model, some, lot.seed), Mode::Train,
                                        1 / static_cast<double>(draws.size()), counted);
            if (earlier.defined())
                gradient.add_(earlier);
            left -= counted;
            earlier = left > 0 ? gradient.clone() : at::Tensor();
        });
        std::vector<at::Tensor> squaredNorms;
        squaredNorms.reserve(trained.size());
        for (const Trained& each : trained)
            squaredNorms.push_back(squaredNormsOfRows(each.in(gradient).unsqueeze(0)));
        const at::Tensor factors = clipFactors(trained, squaredNorms, clipping, 1, statistics);
        for (std::int64_t i = 0; i < std::ssize(trained); ++i)
            addScaledRows(trained[i].in(gradient).unsqueeze(0), factors[i], trained[i].in(sum));
    }
};

} // namespace

PassStatistics addClippedGradients(Model& model, const Batch& batch, std::int64_t counted,
                                   const Clipping& clipping) {
    const std::vector<Trained> trained = trainedOf(model);
    PassStatistics statistics =
        backpropagate(model, batch, Mode::Record, 1 / static_cast<double>(batch.recordsPerUnit),
                      counted * batch.recordsPerUnit);
    std::vector<at::Tensor> squaredNorms;
    squaredNorms.reserve(trained.size());
    for (const Trained& each : trained)
        squaredNorms.push_back(each.parameter.recorded.squaredNorms());
    Clipping withMargin = clipping;
    if (gpu::serves(model.placement().device) && model.placement().precision == at::kBFloat16)
        withMargin.margin =
            std::min(0.5, clipping.margin + gpu::kTruncationPerRecord *
                                                static_cast<double>(batch.labels.numel()));
    const at::Tensor factors =
        clipFactors(trained, squaredNorms, withMargin, counted, statistics, recordedScale(model));
    for (std::int64_t i = 0; i < std::ssize(trained); ++i)
        trained[i].parameter.recorded.addScaled(factors[i],
                                                trained[i].in(model.parameters().gradient()));
    return statistics;
}

PassStatistics sumClippedGradients(Model& model, const BatchSource& source, const Lot& lot,
                                   const Clipping& clipping, std::int64_t batchSize,
                                   const GradientCanaries& canaries) {
    // Lots vary about the batch size. The headroom keeps most of them in one batch.
    LotSum work{model, source, lot, clipping, batchSize + batchSize / 4};
    const at::Tensor& gradient = model.parameters().gradient();
    std::map<std::int64_t, std::vector<std::size_t>> bySize;
    at::Tensor sumOfLarge;
    std::vector<std::int64_t> canaryPlaces;
    for (const std::size_t unit : lot.units) {
        if (unit >= source.records.unitCount()) {
            canaryPlaces.push_back(canaries.placeOfIncluded(unit - source.records.unitCount()));
            continue;
        }
        const std::int64_t records = std::ssize(source.records.positionsOf(unit)) * clipping.views;
        if (records == 1 || records * kSizeStep <= work.largestBatch) {
            bySize[records].push_back(unit);
            continue;
        }
        if (!sumOfLarge.defined())
            sumOfLarge = at::zeros_like(gradient);
        work.addAlone(unit, sumOfLarge);
    }
    sumOfLarge.defined() ? gradient.copy_(std::exchange(sumOfLarge, {})) : gradient.zero_();
    for (const auto& [records, units] : bySize)
        work.addTogether(units, records);
    if (!canaryPlaces.empty())
        addCanaries(model, canaryPlaces, clipping);
    return work.statistics;
}

} // namespace pb
