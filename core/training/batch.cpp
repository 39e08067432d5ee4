#include "training/batch.h"

#include "base/parallel.h"
#include "gpu/launch.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros_like.h>
#include <c10/util/accumulate.h>

namespace pb {
namespace {

std::uint64_t seedOf(const Record& record, const Draw& draw, std::uint64_t lotSeed,
                     std::uint64_t purpose) {
    return mix(mix(lotSeed, record.key), 2 * draw.view + purpose);
}
constexpr std::uint64_t kDropout = 0;
constexpr std::uint64_t kAugmentation = 1;

/// The draws' rows of a set's images or features.
template <typename Byte>
gpu::Residents::Found findOnGpu(Model& model, const ImageRecords& records,
                                const std::vector<std::span<const Byte>>& all,
                                std::span<const Draw> draws) {
    std::vector<std::size_t> indices;
    for (const Draw& draw : draws)
        indices.push_back(records.indexInSet(draw.position));
    const auto rows = [&] {
        gpu::Residents::Rows bytes;
        for (const auto& row : all)
            bytes.push_back(std::as_bytes(row));
        return bytes;
    };
    return model.residents().find(records.set(), rows, indices);
}

at::Tensor gather(Model& model, const ImageRecords& records, const Features& features,
                  std::span<const Draw> draws) {
    std::vector<std::int64_t> shape = features.shape;
    shape.insert(shape.begin(), std::ssize(draws));
    const at::ScalarType type = features.isReduced ? model.placement().precision : at::kFloat;
    if (gpu::serves(model.placement().device))
        return gpu::gather(findOnGpu(model, records, features.rows, draws),
                           c10::multiply_integers(features.shape), type)
            .view(shape);
    at::Tensor rows = at::empty(shape, type);
    auto* row = static_cast<std::byte*>(rows.data_ptr());
    for (const Draw& draw : draws)
        row = std::ranges::copy(features.rows[records.indexInSet(draw.position)], row).out;
    return rows;
}

at::Tensor render(Model& model, const BatchSource& source, std::span<const Draw> draws,
                  std::uint64_t seed) {
    const auto& [records, augmentation] = source;
    const int size = records.imageSize();
    const auto distortionOf = [&](const Draw& draw) {
        return augmentation.draw(seedOf(records.record(draw.position), draw, seed, kAugmentation));
    };
    if (gpu::serves(model.placement().device)) {
        std::vector<rendering::Recipe> recipes;
        for (const Draw& draw : draws)
            recipes.push_back(recipeFor(records.pixels(draw.position).size(), size,
                                        distortionOf(draw), augmentation.normalisation));
        return gpu::render(findOnGpu(model, records, records.set()->images, draws), recipes);
    }
    at::Tensor images = at::empty({std::ssize(draws), size, size, 3});
    auto* inputs = images.mutable_data_ptr<float>();
    const std::size_t length = std::size_t{3} * size * size;
    parallelFor(draws.size(), [&](std::size_t i) {
        renderInput(records.pixels(draws[i].position), size, distortionOf(draws[i]),
                    augmentation.normalisation, {inputs + i * length, length});
    });
    return images;
}

/// fp16 would lose small gradients, so they go backwards this many times too large. The scale is
/// fixed: one that followed overflows would be a statistic of the records.
double lossScale(Model& model, Mode mode, double scale, std::int64_t records) {
    if (mode == Mode::Record || model.placement().precision != at::kHalf)
        return recordedScale(model);
    constexpr double mostForABatch = 2048; // whose gradient is summed into fp16
    return std::min(recordedScale(model), mostForABatch / static_cast<double>(records)) / scale;
}

void addTo(PassStatistics::Total& total, const PassStatistics::Total& more) {
    total = {total.count > 0 ? total.sum.add(more.sum) : more.sum, total.count + more.count};
}

} // namespace

Batch BatchSource::batch(Model& model, std::span<const Draw> draws, std::uint64_t seed) const {
    const std::optional<Features>& features = records.features();
    const at::Tensor inputs =
        features ? gather(model, records, *features, draws) : render(model, *this, draws, seed);
    Batch batch{.inputs = inputs.dim() == 4 ? inputs.permute({0, 3, 1, 2}) : inputs,
                .labels = at::empty({std::ssize(draws)}, at::kLong),
                .dropoutSeeds = {},
                .holdsFeatures = features.has_value()};
    auto* label = batch.labels.mutable_data_ptr<std::int64_t>();
    for (const Draw& draw : draws) {
        const Record& record = records.record(draw.position);
        *label++ = record.label;
        batch.dropoutSeeds.push_back(seedOf(record, draw, seed, kDropout));
    }
    return batch;
}

Batch BatchSource::batch(Model& model, std::span<const std::size_t> positions,
                         std::uint64_t seed) const {
    std::vector<Draw> draws;
    for (const std::size_t position : positions)
        draws.push_back({position});
    return batch(model, draws, seed);
}

void PassStatistics::add(const std::string& name, const at::Tensor& values) {
    addTo(totals[name], {values.sum(at::kFloat), values.numel()});
}

Numbers PassStatistics::means() const {
    Numbers means;
    for (const auto& [name, total] : totals)
        means[name] = total.sum.item<double>() / static_cast<double>(total.count);
    return means;
}

PassStatistics& PassStatistics::operator+=(const PassStatistics& other) {
    for (const auto& [name, total] : other.totals)
        addTo(totals[name], total);
    return *this;
}

double recordedScale(const Model& model) {
    return model.placement().precision == at::kHalf ? 64 : 1;
}

PassStatistics backpropagate(Model& model, const Batch& batch, Mode mode, double scale,
                             std::int64_t counted) {
    const Pass pass{
        .mode = mode, .recordSeeds = batch.dropoutSeeds, .recordsPerUnit = batch.recordsPerUnit};
    const at::Tensor logChances = batch.logits(model, pass).log_softmax(1);
    const at::Tensor labels = gpu::upload(batch.labels, logChances.device()).unsqueeze(1);
    const at::Tensor oneHot = at::zeros_like(logChances).scatter_(1, labels, 1);
    const double enlarged = lossScale(model, mode, scale, labels.size(0));
    const at::Tensor logitGradient = logChances.exp().sub_(oneHot).mul_(scale * enlarged);
    logitGradient.slice(0, counted).zero_();
    model.backward(logitGradient, pass);
    if (mode == Mode::Train && model.placement().precision == at::kHalf) {
        constexpr double largestFp16 = 65'504;
        model.parameters().gradient().nan_to_num_(0, largestFp16, -largestFp16).div_(enlarged);
    }

    PassStatistics statistics;
    statistics.add("loss", logChances.gather(1, labels).neg_().narrow(0, 0, counted));
    statistics.add("accuracy", logChances.argmax(1, true).eq(labels).narrow(0, 0, counted));
    return statistics;
}

} // namespace pb
