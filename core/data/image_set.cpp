#include "data/image_set.h"

namespace pb {

ImageSet ImageSet::inMemory(Catalogue catalogue, int size, std::vector<Pixels> images) {
    const auto storage = std::make_shared<const std::vector<Pixels>>(std::move(images));
    Sha256 hash;
    for (const Pixels& image : *storage)
        hash.addNumber(image.size()).addBytes(std::as_bytes(std::span(image)));
    return {std::move(catalogue),
            size,
            {storage->begin(), storage->end()},
            storage,
            hash.finishAsHex()};
}

std::string ImageSet::hash() const {
    Sha256 hash;
    hash.addText(contentHash);
    for (const Record& record : catalogue.records)
        hash.addNumber(record.key)
            .addNumber(record.group)
            .addNumber(record.client)
            .addNumber(static_cast<std::uint64_t>(record.role))
            .addText(catalogue.classes[record.label]);
    return hash.finishAsHex();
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
