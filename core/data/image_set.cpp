#include "data/image_set.h"

#include <algorithm>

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

ImageSet ImageSet::followedBy(const ImageSet& more) const {
    const auto append = [](auto& list, const auto& rest) {
        list.insert(list.end(), rest.begin(), rest.end());
    };
    ImageSet whole = *this;
    append(whole.catalogue.records, more.catalogue.records);
    append(whole.images, more.images);
    whole.storage = std::make_shared<const std::array<ImageSet, 2>>(std::array{*this, more});
    whole.contentHash += more.contentHash;
    if (whole.features && more.features)
        append(whole.features->rows, more.features->rows);
    else // one of them did not fit the cache
        whole.features.reset();
    return whole;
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

ImageRecords::ImageRecords(std::shared_ptr<const ImageSet> set, std::vector<std::size_t> indices,
                           Unit unit)
    : m_set(std::move(set)), m_indices(std::move(indices)), m_unit(unit) {
    const auto ownerOf = [&](std::size_t index) {
        const Record& owned = m_set->catalogue.records[index];
        return unit == Unit::Client ? static_cast<std::uint64_t>(owned.client) : owned.group;
    };
    if (unit != Unit::Record)
        std::ranges::stable_sort(m_indices, {}, ownerOf);
    for (std::size_t position = 0; position < size(); ++position)
        if (unit == Unit::Record || position == 0 ||
            ownerOf(m_indices[position]) != ownerOf(m_indices[position - 1]))
            m_unitStarts.push_back(position);
    m_unitStarts.push_back(size());
}

std::unique_ptr<Records> ImageRecords::slice(std::span<const std::size_t> units) const {
    std::vector<std::size_t> indices;
    for (const std::size_t unit : units)
        for (const std::size_t position : positionsOf(unit))
            indices.push_back(m_indices[position]);
    return std::make_unique<ImageRecords>(m_set, std::move(indices), m_unit);
}

ImageRecords ImageRecords::in(std::shared_ptr<const ImageSet> copy) const {
    ImageRecords same = *this;
    same.m_set = std::move(copy);
    return same;
}

ImageRecords ImageRecords::joinedBy(std::span<const std::size_t> indicesInSet) const {
    std::vector<std::size_t> indices = m_indices;
    indices.insert(indices.end(), indicesInSet.begin(), indicesInSet.end());
    return {m_set, std::move(indices), m_unit};
}

std::vector<ImageRecords> ImageRecords::byClient(std::size_t clients) const {
    const bool areClients = m_unit == Unit::Client;
    std::vector<std::vector<std::size_t>> indices(clients);
    for (std::size_t unit = 0; unit < unitCount(); ++unit)
        for (const std::size_t position : positionsOf(unit))
            indices.at(areClients ? unit : record(position).client).push_back(m_indices[position]);
    std::vector<ImageRecords> shares;
    shares.reserve(clients);
    for (std::vector<std::size_t>& share : indices)
        shares.emplace_back(m_set, std::move(share), areClients ? Unit::Record : m_unit);
    return shares;
}

} // namespace pb
