#include "models/product_kernels.h"

#include "base/arithmetic.h"
#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <immintrin.h>
#include <memory>
#include <vector>

#define PB_AVX512 [[gnu::target("avx512f,avx512bw,avx512vl,avx512bf16,bmi2")]]

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops a vector type's attributes
namespace pb::kernels {
namespace {

// The processor multiplies 32-bit words, which hold one fp32 or two bf16 terms of a sum.
constexpr std::int64_t kLanes = 16;
constexpr std::int64_t kTileRows = 8;
constexpr std::int64_t kTileVectors = 3;
constexpr std::int64_t kTileColumns = kTileVectors * kLanes;

std::int64_t termsPerWord(const Patches& patches) {
    return patches.isBf16 ? 2 : 1;
}

std::int64_t bytesPerTerm(const Patches& patches) {
    return patches.isBf16 ? 2 : 4;
}

struct alignas(64) Line {
    std::array<std::uint32_t, kLanes> words;
};

/// An operand as a tile reads it: for each 16 rows or columns of the result, a panel with one line
/// for each word of the sum.
class Panels {
public:
    Panels(std::int64_t width, std::int64_t depth)
        : m_stride(depth | 1), // an even stride would crowd the panels into a few cache sets
          m_lines(std::make_unique_for_overwrite<Line[]>(divideUp(width, kLanes) * m_stride)) {}

    [[nodiscard]] Line* panel(std::int64_t index) const { return &m_lines[index * m_stride]; }

private:
    std::int64_t m_stride;
    std::unique_ptr<Line[]> m_lines;
};

/// 64 bytes from `offset` in a row of `size` bytes, with zeros past its end or for no row.
PB_AVX512 inline __m512i load(const std::byte* row, std::int64_t offset, std::int64_t size) {
    if (row == nullptr)
        return _mm512_setzero_si512();
    return size - offset >= 64
               ? _mm512_loadu_si512(row + offset)
               : _mm512_maskz_loadu_epi8((1ULL << (size - offset)) - 1, row + offset);
}

/// Makes up to 16 patches contiguous at a time, so that all of them are never written out.
class PatchReader {
public:
    using Rows = std::array<const std::byte*, kLanes>;

    explicit PatchReader(const Patches& patches)
        : m_patches(patches), m_pixel(patches.channels * bytesPerTerm(patches)),
          m_lines(divideUp(rowBytes(), 64) + 1), m_buffer(std::make_unique_for_overwrite<Line[]>(
                                                     patches.kernel > 1 ? kLanes * m_lines : 0)) {}

    [[nodiscard]] std::int64_t rowBytes() const {
        return m_patches.kernel * m_patches.kernel * m_pixel;
    }

    /// Null past the unit's last position.
    PB_AVX512 Rows read(std::int64_t unit, std::int64_t first) {
        const Patches& patches = m_patches;
        const std::int64_t down = patches.down();
        const std::int64_t across = patches.across();
        const std::int64_t imageBytes = patches.height * patches.width * m_pixel;
        const auto* image = static_cast<const std::byte*>(patches.images) +
                            (unit * patches.imagesPerUnit + first / (down * across)) * imageBytes;
        std::int64_t y = first / across % down;
        std::int64_t x = first % across;
        Rows rows{};
        const std::int64_t count = std::min(kLanes, patches.positions() - first);
        for (std::int64_t i = 0; i < count; ++i) {
            rows[i] =
                patches.kernel == 1
                    ? image + (y * patches.width + x) * patches.stride * m_pixel
                    : gather(image, y, x, reinterpret_cast<std::byte*>(&m_buffer[i * m_lines]));
            if (++x < across)
                continue;
            x = 0;
            if (++y == down) {
                y = 0;
                image += imageBytes;
            }
        }
        return rows;
    }

private:
    /// Writes whole lines from left to right, so each piece overwrites the last one's excess.
    PB_AVX512 static std::byte* append(std::byte* end, const std::byte* from, std::int64_t size) {
        for (std::int64_t offset = 0; offset < size; offset += 64)
            _mm512_storeu_si512(end + offset, load(from, offset, size));
        return end + size;
    }

    PB_AVX512 const std::byte* gather(const std::byte* image, std::int64_t y, std::int64_t x,
                                      std::byte* row) const {
        const std::int64_t kernel = m_patches.kernel;
        const std::int64_t top = y * m_patches.stride - kernel / 2;
        const std::int64_t left = x * m_patches.stride - kernel / 2;
        const std::int64_t before = std::max<std::int64_t>(0, -left);
        const std::int64_t after = std::max<std::int64_t>(0, left + kernel - m_patches.width);
        std::byte* end = row;
        for (std::int64_t line = top; line < top + kernel; ++line) {
            const bool isInside = line >= 0 && line < m_patches.height;
            const std::int64_t start = (line * m_patches.width + left + before) * m_pixel;
            end = append(end, nullptr, before * m_pixel);
            end = append(end, isInside ? image + start : nullptr,
                         (kernel - before - after) * m_pixel);
            end = append(end, nullptr, after * m_pixel);
        }
        return row;
    }

    const Patches& m_patches;
    std::int64_t m_pixel; ///< In bytes.
    std::int64_t m_lines; ///< For each row of the buffer.
    std::unique_ptr<Line[]> m_buffer;
};

/// Picks elements from the two vectors in turn, starting at `first` in each.
template <typename Element>
constexpr auto interleaving(std::size_t first) {
    std::array<Element, 64 / sizeof(Element)> indices{};
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = static_cast<Element>(first + i / 2 + i % 2 * indices.size());
    return indices;
}

/// Packs positions [first, last) of a unit from the line `depth` on, for a sum over positions.
PB_AVX512 void packPositions(const Patches& patches, std::int64_t unit, std::int64_t first,
                             std::int64_t last, const Panels& panels, std::int64_t depth) {
    static constexpr std::array halves = {interleaving<std::uint16_t>(0),
                                          interleaving<std::uint16_t>(16)};
    const __m512i lower = _mm512_loadu_si512(halves[0].data());
    const __m512i upper = _mm512_loadu_si512(halves[1].data());
    PatchReader reader(patches);
    const std::int64_t size = reader.rowBytes();
    const std::int64_t terms = termsPerWord(patches);
    for (std::int64_t block = first; block < last; block += kLanes, depth += kLanes / terms) {
        const PatchReader::Rows rows = reader.read(unit, block);
        const std::int64_t words = divideUp(std::min(kLanes, last - block), terms);
        for (std::int64_t offset = 0, panel = 0; offset < size; offset += 64, panel += terms) {
            Line* lines = panels.panel(panel) + depth;
            if (!patches.isBf16) {
                for (std::int64_t word = 0; word < words; ++word)
                    _mm512_store_si512(lines + word, load(rows[word], offset, size));
                continue;
            }
            Line* next = size - offset > 32 ? panels.panel(panel + 1) + depth : nullptr;
            for (std::int64_t word = 0; word < words; ++word) {
                const __m512i even = load(rows[2 * word], offset, size);
                const __m512i odd = load(rows[2 * word + 1], offset, size);
                _mm512_store_si512(lines + word, _mm512_permutex2var_epi16(even, lower, odd));
                if (next != nullptr)
                    _mm512_store_si512(next + word, _mm512_permutex2var_epi16(even, upper, odd));
            }
        }
    }
}

/// Packs all of a unit, for a sum along each patch. Four perfect shuffles transpose 16 × 16 words.
PB_AVX512 void packPatches(const Patches& patches, std::int64_t unit, const Panels& panels) {
    static constexpr std::array halves = {interleaving<std::uint32_t>(0),
                                          interleaving<std::uint32_t>(8)};
    const __m512i lower = _mm512_loadu_si512(halves[0].data());
    const __m512i upper = _mm512_loadu_si512(halves[1].data());
    PatchReader reader(patches);
    const std::int64_t size = reader.rowBytes();
    for (std::int64_t first = 0; first < patches.positions(); first += kLanes) {
        const PatchReader::Rows rows = reader.read(unit, first);
        Line* line = panels.panel(first / kLanes);
        for (std::int64_t offset = 0; offset < size; offset += 64) {
            __m512i rounds[5][kLanes];
#pragma GCC unroll 16
            for (int i = 0; i < kLanes; ++i)
                rounds[0][i] = load(rows[i], offset, size);
#pragma GCC unroll 64
            for (int step = 0; step < 4 * kLanes; ++step) {
                const __m512i* from = rounds[step / kLanes] + step % kLanes / 2;
                rounds[step / kLanes + 1][step % kLanes] =
                    _mm512_permutex2var_epi32(from[0], step % 2 == 0 ? lower : upper, from[8]);
            }
#pragma GCC unroll 16
            for (const __m512i& words : rounds[4])
                _mm512_store_si512(line++, words);
        }
    }
}

/// A sum of `stretches.size()` stretches of `depth` words each. After each stretch, the sum so far
/// is multiplied by that stretch's number, as in Horner's rule.
struct Product {
    const Panels& left;
    const Panels& right;
    bool isBf16;
    std::int64_t rows;
    std::int64_t columns;
    float* result;
    std::int64_t start = 0;
    std::int64_t depth = 0;
    std::span<const float> stretches = kOneStretch;
    bool adds = false;

    static constexpr std::array<float, 1> kOneStretch = {1};
};

template <bool IsBf16>
PB_AVX512 inline __m512 multiplyAdd(__m512 sum, __m512i left, __m512i right) {
    if constexpr (IsBf16)
        return _mm512_dpbf16_ps(sum, reinterpret_cast<__m512bh>(left),
                                reinterpret_cast<__m512bh>(right));
    return _mm512_fmadd_ps(_mm512_castsi512_ps(left), _mm512_castsi512_ps(right), sum);
}

template <bool IsBf16, int Vectors>
PB_AVX512 void multiplyTile(const Product& product, std::int64_t row, std::int64_t column) {
    constexpr int count = kTileRows * Vectors;
    const Line* left = product.left.panel(row / kLanes) + product.start;
    const Line* right[Vectors];
    for (int vector = 0; vector < Vectors; ++vector)
        right[vector] = product.right.panel(column / kLanes + vector) + product.start;
    const std::int64_t rows = std::min(kTileRows, product.rows - row);
    const std::int64_t columns = product.columns;
    float* corner = product.result + row * columns + column;
    for (int i = 0; i < rows * Vectors; ++i)
        __builtin_prefetch(corner + i / Vectors * columns + i % Vectors * kLanes, 1);

    __m512 sums[count];
#pragma GCC unroll 24
    for (__m512& sum : sums)
        sum = _mm512_setzero_ps();
    std::int64_t word = 0;
    for (const float factor : product.stretches) {
        for (const std::int64_t end = word + product.depth; word < end; ++word) {
            const std::uint32_t* words = &left[word].words[row % kLanes];
#pragma GCC unroll 24
            for (int i = 0; i < count; ++i)
                sums[i] = multiplyAdd<IsBf16>(
                    sums[i], _mm512_set1_epi32(static_cast<int>(words[i / Vectors])),
                    _mm512_load_si512(right[i % Vectors] + word));
        }
#pragma GCC unroll 24
        for (__m512& sum : sums)
            sum *= _mm512_set1_ps(factor);
    }
    const auto present = static_cast<unsigned>(std::min(kTileColumns, columns - column));
    const std::uint64_t masks = _bzhi_u64(~0ULL, present);
    const std::uint64_t kept = product.adds ? masks : 0;
#pragma GCC unroll 24
    for (int i = 0; i < count; ++i) {
        if (i / Vectors >= rows)
            break;
        const int lane = i % Vectors * kLanes;
        float* target = corner + i / Vectors * columns + lane;
        _mm512_mask_storeu_ps(target, masks >> lane,
                              sums[i] + _mm512_maskz_loadu_ps(kept >> lane, target));
    }
}

/// The tiles in rows [first, last) of one strip of columns, whose panels stay in the cache.
void multiplyStrip(const Product& product, std::int64_t column, std::int64_t first,
                   std::int64_t last) {
    static constexpr std::array tiles = {
        std::array{multiplyTile<false, 1>, multiplyTile<false, 2>, multiplyTile<false, 3>},
        std::array{multiplyTile<true, 1>, multiplyTile<true, 2>, multiplyTile<true, 3>}};
    const std::int64_t vectors = std::min(kTileVectors, divideUp(product.columns - column, kLanes));
    for (std::int64_t row = first; row < last; row += kTileRows)
        tiles[product.isBf16 ? 1 : 0][vectors - 1](product, row, column);
}

} // namespace

bool isSupported(bool isBf16) {
    return __builtin_cpu_supports("avx512bw") != 0 &&
           (!isBf16 || __builtin_cpu_supports("avx512bf16") != 0);
}

void writeGradient(const Patches& outputs, const Patches& inputs, std::int64_t unit,
                   float* result) {
    constexpr std::int64_t depth = 128; // with it, a strip's panels fit the first-level cache
    const Panels left(outputs.length(), depth);
    const Panels right(inputs.length(), depth);
    Product product{left, right, inputs.isBf16, outputs.length(), inputs.length(), result};
    const std::int64_t atOnce = depth * termsPerWord(inputs);
    for (std::int64_t first = 0; first < inputs.positions(); first += atOnce) {
        const std::int64_t last = std::min(inputs.positions(), first + atOnce);
        packPositions(outputs, unit, first, last, left, 0);
        packPositions(inputs, unit, first, last, right, 0);
        product.depth = divideUp(last - first, termsPerWord(inputs));
        product.adds = first > 0;
        for (std::int64_t column = 0; column < product.columns; column += kTileColumns)
            multiplyStrip(product, column, 0, product.rows);
    }
}

void addGradients(const Patches& outputs, const Patches& inputs, std::span<const float> factors,
                  float* result) {
    std::vector<std::int64_t> units;
    for (std::int64_t unit = 0; unit < std::ssize(factors); ++unit)
        if (factors[unit] != 0)
            units.push_back(unit);
    // Enough words to hide reading and writing the result, and few enough to stay in the cache.
    constexpr std::int64_t wordsAtOnce = 512;
    constexpr std::int64_t rowsPerTask = 256;
    const std::int64_t depth = divideUp(inputs.positions(), termsPerWord(inputs));
    const std::int64_t atOnce = std::min(std::ssize(units), divideUp(wordsAtOnce, depth));
    const Panels left(outputs.length(), atOnce * depth);
    const Panels right(inputs.length(), atOnce * depth);
    for (std::int64_t first = 0; first < std::ssize(units); first += atOnce) {
        const auto some =
            std::span(units).subspan(first, std::min(atOnce, std::ssize(units) - first));
        std::vector<float> ratios;
        ratios.reserve(some.size());
        for (std::size_t i = 0; i < some.size(); ++i)
            ratios.push_back(factors[some[i]] / (i + 1 < some.size() ? factors[some[i + 1]] : 1));
        parallelFor(some.size(), [&](std::size_t i) {
            const std::int64_t line = static_cast<std::int64_t>(i) * depth;
            packPositions(outputs, some[i], 0, inputs.positions(), left, line);
            packPositions(inputs, some[i], 0, inputs.positions(), right, line);
        });
        const Product product{left,   right, inputs.isBf16, outputs.length(), inputs.length(),
                              result, 0,     depth,         ratios,           true};
        const std::int64_t strips = divideUp(product.columns, kTileColumns);
        parallelFor(strips * divideUp(product.rows, rowsPerTask), [&](std::size_t index) {
            const auto task = static_cast<std::int64_t>(index);
            const std::int64_t row = task / strips * rowsPerTask;
            multiplyStrip(product, task % strips * kTileColumns, row,
                          std::min(product.rows, row + rowsPerTask));
        });
    }
}

void writeGram(const Patches& patches, std::int64_t unit, float* result) {
    constexpr std::int64_t wordsAtOnce = 192; // short sums also keep the rounding error small
    const std::int64_t words = divideUp(patches.length(), termsPerWord(patches));
    const std::int64_t positions = patches.positions();
    const Panels panels(positions, divideUp(words, kLanes) * kLanes);
    packPatches(patches, unit, panels);
    Product product{panels, panels, patches.isBf16, positions, positions, result};
    for (; product.start < words; product.start += wordsAtOnce) {
        product.depth = std::min(wordsAtOnce, words - product.start);
        product.adds = product.start > 0;
        for (std::int64_t column = 0; column < positions; column += kTileColumns)
            multiplyStrip(product, column, column, positions);
    }
}

} // namespace pb::kernels
// NOLINTEND(modernize-avoid-c-arrays)
