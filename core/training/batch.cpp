#include "training/batch.h"

#include "base/parallel.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros_like.h>

namespace pb {
namespace {

at::Tensor gather(const ImageRecords& records, const Features& features,
                  std::span<const std::size_t> positions) {
    std::vector<std::int64_t> shape = features.shape;
    shape.insert(shape.begin(), std::ssize(positions));
    const at::Tensor rows = at::empty(shape, features.isBf16 ? at::kBFloat16 : at::kFloat);
    const std::size_t length = rows.nbytes() / positions.size();
    auto* row = static_cast<std::byte*>(rows.data_ptr());
    for (const std::size_t position : positions)
        row = std::ranges::copy(
                  features.bytes.subspan(records.indexInSet(position) * length, length), row)
                  .out;
    return rows.dim() == 4 ? rows.permute({0, 3, 1, 2}) : rows;
}

at::Tensor render(const BatchSource& source, std::span<const std::size_t> positions,
                  std::uint64_t seed) {
    const int size = source.records.imageSize();
    const at::Tensor images = at::empty({std::ssize(positions), size, size, 3});
    auto* inputs = images.mutable_data_ptr<float>();
    const std::size_t length = std::size_t{3} * size * size;
    parallelFor(positions.size(), [&](std::size_t i) {
        const std::uint64_t recordSeed = mix(seed, source.records.record(positions[i]).key);
        renderInput(source.records.pixels(positions[i]), size,
                    source.augmentation.draw(mix(recordSeed, 1)), source.augmentation.normalisation,
                    {inputs + i * length, length});
    });
    return images.permute({0, 3, 1, 2});
}

} // namespace

Batch BatchSource::batch(std::span<const std::size_t> positions, std::uint64_t seed) const {
    const std::optional<Features>& features = records.features();
    Batch batch{.inputs = features ? gather(records, *features, positions)
                                   : render(*this, positions, seed),
                .labels = at::empty({std::ssize(positions)}, at::kLong),
                .dropoutSeeds = {},
                .holdsFeatures = features.has_value()};
    auto* label = batch.labels.mutable_data_ptr<std::int64_t>();
    for (const std::size_t position : positions) {
        *label++ = records.record(position).label;
        batch.dropoutSeeds.push_back(mix(mix(seed, records.record(position).key), 0));
    }
    return batch;
}

void PassStatistics::add(const std::string& name, const at::Tensor& perRecord) {
    at::Tensor& sum = sums[name];
    const at::Tensor added = perRecord.sum(at::kFloat);
    sum = sum.defined() ? sum.add(added) : added;
}

PassStatistics& PassStatistics::operator+=(const PassStatistics& other) {
    records += other.records;
    for (const auto& [name, sum] : other.sums)
        add(name, sum);
    return *this;
}

PassStatistics backpropagate(Model& model, const Batch& batch, Mode mode, double scale,
                             std::int64_t counted) {
    const Pass pass{.mode = mode, .recordSeeds = batch.dropoutSeeds};
    const at::Tensor logChances = batch.logits(model, pass).log_softmax(1);
    const at::Tensor labels = batch.labels.to(logChances.device()).unsqueeze(1);
    const at::Tensor oneHot = at::zeros_like(logChances).scatter_(1, labels, 1);
    model.backward(logChances.exp().sub_(oneHot).mul_(scale), pass);

    PassStatistics statistics{.records = counted, .sums = {}};
    statistics.add("loss", logChances.gather(1, labels).neg_().narrow(0, 0, counted));
    statistics.add("accuracy", logChances.argmax(1, true).eq(labels).narrow(0, 0, counted));
    return statistics;
}

} // namespace pb
