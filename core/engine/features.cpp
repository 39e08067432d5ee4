#include "engine/features.h"

#include "io/cache.h"
#include "training/batch.h"

#include <c10/util/accumulate.h>
#include <numeric>

namespace pb {
namespace {

/// Starts a cache entry. The records' features follow it.
struct Header {
    std::int64_t isReduced = 0;
    std::int64_t rank = 0;
    std::array<std::int64_t, 6> shape = {};
};

std::string keyOf(const ImageSet& images, const TrainingOptions& options) {
    return Sha256()
        .addText("features 2")
        .addText(images.contentHash)
        .addBytes(std::as_bytes(std::span(&options.augmentation.normalisation, 1)))
        .addText(options.model.architecture)
        .addText(options.model.start ? options.model.start->hash : "")
        .addNumber(options.model.trainable.blocks)
        .addText(options.hardware.deviceName())
        .addText(options.hardware.precisionName())
        .addText(libTorchVersion())
        .finishAsHex();
}

std::optional<Features> featuresIn(const cache::Entry& entry, std::size_t records) {
    Header header;
    if (!entry || entry->size() < sizeof header)
        return std::nullopt;
    std::memcpy(&header, entry->data(), sizeof header);
    const std::span shape =
        std::span(header.shape).first(std::clamp<std::int64_t>(header.rank, 0, 6));
    Features features{{}, {shape.begin(), shape.end()}, header.isReduced != 0, entry};
    const std::size_t length =
        c10::multiply_integers(features.shape) * (features.isReduced ? 2 : 4);
    if (entry->size() != sizeof header + records * length)
        return std::nullopt;
    for (std::size_t record = 0; record < records; ++record)
        features.rows.push_back(entry->subspan(sizeof header + record * length, length));
    return features;
}

} // namespace

std::optional<Features> frozenFeatures(const std::shared_ptr<const ImageSet>& images,
                                       const TrainingOptions& options, Task& task) {
    if (options.model.trainable.kind != Trainable::Last || options.augmentation.distorts())
        return std::nullopt;
    const std::size_t count = images->images.size();
    const std::string key = keyOf(*images, options);
    if (auto cached = featuresIn(cache::find(key), count))
        return cached;

    Model model(options.model, options.hardware.placement(), RandomKey::fromSeed(0));
    std::vector<std::size_t> all(count);
    std::ranges::iota(all, 0);
    const ImageRecords records(images, all);
    // Every batch has one size, whatever the settings, so a record's features are always the same.
    constexpr std::size_t batchSize = 32;
    const auto compute = [&](std::size_t first) {
        task.throwIfCancelled();
        const std::span wanted = std::span(all).subspan(first, std::min(batchSize, count - first));
        std::vector<std::size_t> padded(wanted.begin(), wanted.end());
        padded.resize(batchSize, first);
        const at::Tensor rows =
            model
                .features(BatchSource{records, options.augmentation}.batch(model, padded, 0).inputs)
                .narrow(0, 0, std::ssize(wanted));
        return (rows.dim() == 4 ? rows.permute({0, 2, 3, 1}) : rows).contiguous().cpu();
    };
    const at::Tensor sample = compute(0);
    if (std::cmp_greater(sample[0].nbytes() * count, cache::limitInBytes()))
        return std::nullopt;
    Header header{.isReduced = sample.scalar_type() == at::kFloat ? 0 : 1,
                  .rank = sample.dim() - 1};
    std::ranges::copy(sample.sizes().slice(1), header.shape.begin());
    const auto fill = [&](const cache::Append& append) {
        append(std::as_bytes(std::span(&header, 1)));
        for (std::size_t first = 0; first < count; first += batchSize) {
            append(bytesOf(first == 0 ? sample : compute(first)));
            task.advance(Message::tr("Computing the frozen features, once"),
                         static_cast<double>(first), static_cast<double>(count));
        }
    };
    return featuresIn(cache::store(key, fill), count);
}

} // namespace pb
