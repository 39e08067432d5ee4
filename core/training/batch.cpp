#include "training/batch.h"

#include "base/parallel.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros_like.h>

namespace pb {

Batch BatchSource::batch(std::span<const std::size_t> positions, std::uint64_t seed) const {
    const int size = records.imageSize();
    const auto count = std::ssize(positions);
    Batch batch{.images = at::empty({count, size, size, 3}).permute({0, 3, 1, 2}),
                .labels = at::empty({count}, at::kLong),
                .dropoutSeeds = std::vector<std::uint64_t>(positions.size())};
    auto* inputs = batch.images.mutable_data_ptr<float>();
    auto* labels = batch.labels.mutable_data_ptr<std::int64_t>();
    const std::size_t length = std::size_t{3} * size * size;
    parallelFor(positions.size(), [&](std::size_t i) {
        const Record& record = records.record(positions[i]);
        const std::uint64_t recordSeed = mix(seed, record.key);
        labels[i] = record.label;
        batch.dropoutSeeds[i] = mix(recordSeed, 0);
        renderInput(records.pixels(positions[i]), size, augmentation.draw(mix(recordSeed, 1)),
                    augmentation.normalisation, {inputs + i * length, length});
    });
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
    const at::Tensor logChances = model.forward(batch.images, pass).log_softmax(1);
    const at::Tensor labels = batch.labels.to(logChances.device()).unsqueeze(1);
    const at::Tensor oneHot = at::zeros_like(logChances).scatter_(1, labels, 1);
    model.backward(logChances.exp().sub_(oneHot).mul_(scale), pass);

    PassStatistics statistics{.records = counted, .sums = {}};
    statistics.add("loss", logChances.gather(1, labels).neg_().narrow(0, 0, counted));
    statistics.add("accuracy", logChances.argmax(1, true).eq(labels).narrow(0, 0, counted));
    return statistics;
}

} // namespace pb
