#pragma once

#include "data/catalogue.h"
#include "privacy/algorithm.h"

#include <ranges>

namespace pb {

/// A square image, row by row: one byte a pixel if it is grey, otherwise red, green and blue.
using Pixels = std::vector<std::uint8_t>;

/// What a model's frozen stages make of each image.
struct Features {
    std::vector<std::span<const std::byte>> rows;
    std::vector<std::int64_t> shape; ///< Of one record's, with any channels last.
    bool isReduced = false;          ///< In the model's 16-bit precision, and otherwise in fp32.
    std::shared_ptr<const void> storage;
};

/// Decoded images, one for each record of the catalogue.
struct ImageSet {
    Catalogue catalogue;
    int size = 0; ///< Width and height.
    std::vector<std::span<const std::uint8_t>> images = {};
    std::shared_ptr<const void> storage = {}; ///< Keeps `images` valid: memory, or a mapped file.
    std::string contentHash = {};             ///< Of the images and how they were prepared.
    std::optional<Features> features = {};    ///< If present, training reads these instead.

    static ImageSet inMemory(Catalogue catalogue, int size, std::vector<Pixels> images);
    /// With more records after its own, of the same size and kind of features. No image is copied.
    [[nodiscard]] ImageSet followedBy(const ImageSet& more) const;
    /// Identifies everything that training reads.
    [[nodiscard]] std::string hash() const;
};

/// Some records of a set. A privacy unit's records have neighbouring positions, and where the unit
/// is one record, its number is its position.
class ImageRecords : public Records {
public:
    ImageRecords(std::shared_ptr<const ImageSet> set, std::vector<std::size_t> indices,
                 Unit unit = Unit::Record);
    ImageRecords(const std::shared_ptr<const ImageSet>& set, Role role, Unit unit = Unit::Record)
        : ImageRecords(set, set->catalogue.indicesWith(role), unit) {}

    [[nodiscard]] Unit unit() const { return m_unit; }
    [[nodiscard]] std::size_t unitCount() const override { return m_unitStarts.size() - 1; }
    [[nodiscard]] auto positionsOf(std::size_t unit) const {
        return std::views::iota(m_unitStarts.at(unit), m_unitStarts.at(unit + 1));
    }
    [[nodiscard]] std::unique_ptr<Records> slice(std::span<const std::size_t> units) const override;

    [[nodiscard]] std::size_t size() const { return m_indices.size(); }
    [[nodiscard]] int imageSize() const { return m_set->size; }
    [[nodiscard]] const Record& record(std::size_t position) const {
        return m_set->catalogue.records[m_indices[position]];
    }
    [[nodiscard]] std::span<const std::uint8_t> pixels(std::size_t position) const {
        return m_set->images[m_indices[position]];
    }
    [[nodiscard]] const std::optional<Features>& features() const { return m_set->features; }
    [[nodiscard]] const std::shared_ptr<const ImageSet>& set() const { return m_set; }
    [[nodiscard]] std::size_t indexInSet(std::size_t position) const { return m_indices[position]; }
    [[nodiscard]] const std::vector<std::size_t>& indicesInSet() const { return m_indices; }
    /// The same records, read from a copy of their set that has other features.
    [[nodiscard]] ImageRecords in(std::shared_ptr<const ImageSet> copy) const;
    [[nodiscard]] ImageRecords joinedBy(std::span<const std::size_t> indicesInSet) const;
    /// Where the units are clients, they are the shares, whatever their numbers were.
    [[nodiscard]] std::vector<ImageRecords> byClient(std::size_t clients) const;

private:
    std::shared_ptr<const ImageSet> m_set;
    std::vector<std::size_t> m_indices;
    Unit m_unit;
    std::vector<std::size_t> m_unitStarts; ///< And the end of the last.
};

} // namespace pb
