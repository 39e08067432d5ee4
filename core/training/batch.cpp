#include "training/batch.h"

#include "base/parallel.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros_like.h>

namespace pb {
namespace {

std::uint64_t seedOf(const Record& record, const Draw& draw, std::uint64_t lotSeed,
                     std::uint64_t purpose) {
    return mix(mix(lotSeed, record.key), 2 * draw.view + purpose);
}
constexpr std::uint64_t kDropout = 0;
constexpr std::uint64_t kAugmentation = 1;

at::Tensor gather(const ImageRecords& records, const Features& features,
                  std::span<const Draw> draws) {
    std::vector<std::int64_t> shape = features.shape;
    shape.insert(shape.begin(), std::ssize(draws));
    const at::Tensor rows = at::empty(shape, features.isBf16 ? at::kBFloat16 : at::kFloat);
    auto* row = static_cast<std::byte*>(rows.data_ptr());
    for (const Draw& draw : draws)
        row = std::ranges::copy(features.rows[records.indexInSet(draw.position)], row).out;
    return rows.dim() == 4 ? rows.permute({0, 3, 1, 2}) : rows;
}

at::Tensor render(const BatchSource& source, std::span<const Draw> draws, std::uint64_t seed) {
    const int size = source.records.imageSize();
    const at::Tensor images = at::empty({std::ssize(draws), size, size, 3});
    auto* inputs = images.mutable_data_ptr<float>();
    const std::size_t length = std::size_t{3} * size * size;
    parallelFor(draws.size(), [&](std::size_t i) {
        const Record& record = source.records.record(draws[i].position);
        renderInput(source.records.pixels(draws[i].position), size,
                    source.augmentation.draw(seedOf(record, draws[i], seed, kAugmentation)),
                    source.augmentation.normalisation, {inputs + i * length, length});
    });
    return images.permute({0, 3, 1, 2});
}

void addTo(PassStatistics::Total& total, const PassStatistics::Total& more) {
    total = {total.count > 0 ? total.sum.add(more.sum) : more.sum, total.count + more.count};
}

} // namespace

Batch BatchSource::batch(std::span<const Draw> draws, std::uint64_t seed) const {
    const std::optional<Features>& features = records.features();
    Batch batch{.inputs = features ? gather(records, *features, draws) : render(*this, draws, seed),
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

Batch BatchSource::batch(std::span<const std::size_t> positions, std::uint64_t seed) const {
    std::vector<Draw> draws;
    for (const std::size_t position : positions)
        draws.push_back({position});
    return batch(draws, seed);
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

PassStatistics backpropagate(Model& model, const Batch& batch, Mode mode, double scale,
                             std::int64_t counted) {
    const Pass pass{
        .mode = mode, .recordSeeds = batch.dropoutSeeds, .recordsPerUnit = batch.recordsPerUnit};
    const at::Tensor logChances = batch.logits(model, pass).log_softmax(1);
    const at::Tensor labels = batch.labels.to(logChances.device()).unsqueeze(1);
    const at::Tensor oneHot = at::zeros_like(logChances).scatter_(1, labels, 1);
    const at::Tensor logitGradient = logChances.exp().sub_(oneHot).mul_(scale);
    logitGradient.slice(0, counted).zero_();
    model.backward(logitGradient, pass);

    PassStatistics statistics;
    statistics.add("loss", logChances.gather(1, labels).neg_().narrow(0, 0, counted));
    statistics.add("accuracy", logChances.argmax(1, true).eq(labels).narrow(0, 0, counted));
    return statistics;
}

} // namespace pb
