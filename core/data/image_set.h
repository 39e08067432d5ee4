#pragma once

#include "data/catalogue.h"
#include "privacy/algorithm.h"

namespace pb {

/// A square image, row by row: one byte a pixel if it is grey, otherwise red, green and blue.
using Pixels = std::vector<std::uint8_t>;

/// Decoded images, one for each record of the catalogue.
struct ImageSet {
    Catalogue catalogue;
    int size = 0; ///< Width and height.
    std::vector<Pixels> images;

    /// Identifies everything that training reads.
    [[nodiscard]] std::string hash() const;
};

/// Some records of a set. The privacy unit is one record.
class ImageRecords : public Records {
public:
    ImageRecords(std::shared_ptr<const ImageSet> set, std::vector<std::size_t> indices)
        : m_set(std::move(set)), m_indices(std::move(indices)) {}
    ImageRecords(const std::shared_ptr<const ImageSet>& set, Role role)
        : ImageRecords(set, set->catalogue.indicesWith(role)) {}

    [[nodiscard]] std::size_t unitCount() const override { return size(); }
    [[nodiscard]] std::unique_ptr<Records> slice(std::span<const std::size_t> units) const override;

    [[nodiscard]] std::size_t size() const { return m_indices.size(); }
    [[nodiscard]] int imageSize() const { return m_set->size; }
    [[nodiscard]] const Record& record(std::size_t position) const {
        return m_set->catalogue.records[m_indices[position]];
    }
    [[nodiscard]] std::span<const std::uint8_t> pixels(std::size_t position) const {
        return m_set->images[m_indices[position]];
    }
    [[nodiscard]] std::vector<ImageRecords> byClient(std::size_t clients) const;

private:
    std::shared_ptr<const ImageSet> m_set;
    std::vector<std::size_t> m_indices;
};

} // namespace pb
