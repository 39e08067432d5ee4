// DataSource::load. A cache entry holds every image's pixels, then each one's number of channels.

#include "base/parallel.h"
#include "io/cache.h"
#include "io/data_source.h"

namespace pb {
namespace {

/// Change it whenever the same file would decode to other pixels.
constexpr auto kDecoding = "images 1, triangle filter";

/// All at once, so that the user does not need a run to find each.
void refuseDamaged(std::vector<Problem> damaged) {
    constexpr std::size_t most = 20;
    if (const std::size_t count = damaged.size(); count > most) {
        damaged.resize(most);
        damaged.push_back({Message::tr("In all, %1 images cannot be read.").arg(count)});
    }
    if (!damaged.empty())
        throw InputError(std::move(damaged));
}

/// In order, a few megabytes at a time, so that memory does not grow with the set.
void decodeAll(const DataSource& source, int size, Task& task,
               const std::function<void(Pixels&)>& take) {
    const std::size_t count = source.catalogue.records.size();
    const std::size_t chunk = std::max<std::size_t>(64, (4 << 20) / (size * size));
    std::vector<Problem> damaged;
    using Results = std::vector<std::variant<Pixels, Problem>>;
    Results decoded;
    const auto handOver = [&] {
        for (auto& result : decoded) {
            if (auto* pixels = std::get_if<Pixels>(&result))
                take(*pixels);
            else
                damaged.push_back(std::get<Problem>(result));
        }
    };
    for (std::size_t first = 0; first < count; first += chunk) {
        Results results(std::min(chunk, count - first));
        // One thread hands the last chunk over, which may mean writing it, while the rest decode.
        parallelFor(1 + results.size(), [&](std::size_t job) {
            task.throwIfCancelled();
            if (job == 0) {
                handOver();
                return;
            }
            try {
                results[job - 1] = source.read(first + job - 1, size);
            } catch (const InputError& error) {
                results[job - 1] = error.problems().front();
            }
        });
        decoded = std::move(results);
        task.advance(Message::tr("Decoding the images"), static_cast<double>(first),
                     static_cast<double>(count));
    }
    handOver();
    refuseDamaged(std::move(damaged));
}

/// False if the entry is not whole.
bool point(ImageSet& set, const cache::Entry& entry) {
    const std::size_t count = set.catalogue.records.size();
    if (!entry || entry->size() < count)
        return false;
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(entry->data()), entry->size());
    std::span pixels = bytes.first(bytes.size() - count);
    set.images.clear();
    for (const std::size_t channels : bytes.last(count)) {
        const std::size_t length = channels * set.size * set.size;
        if ((channels != 1 && channels != 3) || length > pixels.size())
            return false;
        set.images.push_back(pixels.first(length));
        pixels = pixels.subspan(length);
    }
    set.storage = entry;
    return pixels.empty();
}

} // namespace

ImageSet DataSource::load(int size, Task& task) const {
    if (!contentHash) {
        std::vector<Pixels> images;
        decodeAll(*this, size, task, [&](Pixels& pixels) { images.push_back(std::move(pixels)); });
        return ImageSet::inMemory(catalogue, size, std::move(images));
    }
    const std::string files = contentHash(task);
    ImageSet set{.catalogue = catalogue,
                 .size = size,
                 .contentHash =
                     Sha256().addText(kDecoding).addText(files).addNumber(size).finishAsHex()};

    const auto fill = [&](const cache::Append& append) {
        Pixels channels;
        decodeAll(*this, size, task, [&](const Pixels& pixels) {
            append(std::as_bytes(std::span(pixels)));
            channels.push_back(static_cast<std::uint8_t>(pixels.size() / size / size));
        });
        append(std::as_bytes(std::span(channels)));
        if (contentHash(task) !=
            files) // or these pixels would be kept under another content's name
            throw InputError(Message::tr("The data changed while it was being read. Run again."));
    };
    if (!point(set, cache::find(set.contentHash)))
        point(set, cache::store(set.contentHash, fill));
    if (keysAreRowNumbers)
        parallelFor(set.images.size(), [&](std::size_t record) {
            set.catalogue.records[record].key =
                Sha256().addBytes(std::as_bytes(set.images[record])).finishAsNumber();
        });
    return set;
}

} // namespace pb
