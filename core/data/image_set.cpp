#include "data/image_set.h"

#include "base/parallel.h"

namespace pb {

std::string ImageSet::hash() const {
    std::vector<Sha256::Digest> digests(images.size());
    parallelFor(images.size(), [&](std::size_t index) {
        const Record& record = catalogue.records[index];
        digests[index] = Sha256()
                             .addNumber(record.key)
                             .addNumber(record.group)
                             .addNumber(static_cast<std::uint64_t>(record.role))
                             .addText(catalogue.classes[record.label])
                             .addBytes(std::as_bytes(std::span(images[index])))
                             .finish();
    });
    return Sha256().addBytes(std::as_bytes(std::span(digests))).finishAsHex();
}

std::unique_ptr<Records> ImageRecords::slice(std::span<const std::size_t> units) const {
    std::vector<std::size_t> indices;
    for (const std::size_t unit : units)
        indices.push_back(m_indices.at(unit));
    return std::make_unique<ImageRecords>(m_set, std::move(indices));
}

std::vector<ImageRecords> ImageRecords::byClient(std::size_t clients) const {
    std::vector<ImageRecords> shares(clients, ImageRecords(m_set, std::vector<std::size_t>()));
    for (std::size_t position = 0; position < size(); ++position)
        shares.at(record(position).client).m_indices.push_back(m_indices[position]);
    return shares;
}

} // namespace pb
