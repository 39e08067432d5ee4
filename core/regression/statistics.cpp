#include "regression/statistics.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>

// With Z = [X y], both statistics are in the upper triangle of ZᵀZ. Rows are clipped a block at a
// time into the first-level cache and multiplied there, so they are read from memory once.
namespace pb {
namespace {

constexpr std::size_t kLanes = 8;
constexpr std::size_t kTileRows = 4;
constexpr std::size_t kBlockRows = 48;
constexpr std::size_t kPieceRows = 8192;
constexpr double kLargest = 1e150; // the squares of a row still have a finite sum

struct alignas(64) Line {
    std::array<double, kLanes> lanes;
};

/// A matrix whose rows are padded with zeros to whole cache lines.
class PaddedMatrix {
public:
    PaddedMatrix() = default;
    PaddedMatrix(std::size_t rows, std::size_t columns)
        : m_stride((columns + kLanes - 1) / kLanes * kLanes), m_lines(rows * m_stride / kLanes) {}

    [[nodiscard]] std::size_t stride() const { return m_stride; }
    double* row(std::size_t index) {
        return reinterpret_cast<double*>(m_lines.data()) + index * m_stride;
    }

private:
    std::size_t m_stride = 0;
    std::vector<Line> m_lines;
};

[[gnu::always_inline]] inline double bounded(double value, double limit) {
    const double number = std::isnan(value) ? 0 : value;
    const double raised = number < -limit ? -limit : number;
    return raised > limit ? limit : raised;
}

[[gnu::always_inline]] inline double squaredNorm(const double* row, std::size_t stride) {
    std::array<double, kLanes> sums{};
    for (const double* line = row; line < row + stride; line += kLanes)
        for (std::size_t lane = 0; lane < kLanes; ++lane)
            sums[lane] += line[lane] * line[lane];
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

PB_VECTORISED void clipBlock(const double* rows, std::size_t count, std::size_t dimension,
                             RowBounds bounds, PaddedMatrix& block) {
    const std::size_t stride = block.stride();
    for (std::size_t index = 0; index < count; ++index) {
        const double* __restrict from = rows + index * (dimension + 1);
        double* __restrict to = block.row(index);
        for (std::size_t column = 0; column < dimension; ++column)
            to[column] = bounded(from[column], kLargest);
        to[dimension] = 0;
    }
    std::array<double, kBlockRows> factors{};
    for (std::size_t index = 0; index < count; ++index)
        factors[index] = squaredNorm(block.row(index), stride);
    // The margin exceeds all the rounding in the norm, the factor and the product.
    const double radius = bounds.featureNorm * (1 - static_cast<double>(dimension + 8) * 0x1p-52);
    for (double& factor : factors)
        factor = radius / std::max(std::sqrt(factor), radius);
    for (std::size_t index = 0; index < count; ++index) {
        double* row = block.row(index);
        for (double* line = row; line < row + stride; line += kLanes)
            for (std::size_t lane = 0; lane < kLanes; ++lane)
                line[lane] *= factors[index];
        row[dimension] = bounded(rows[index * (dimension + 1) + dimension], bounds.target);
    }
}

/// The tile's sums stay in registers while the rows pass.
[[gnu::always_inline]] inline void addTile(PaddedMatrix& block, std::size_t count, std::size_t top,
                                           std::size_t left, PaddedMatrix& sums) {
    std::array<std::array<double, kLanes>, kTileRows> tile{};
    for (const double* row = block.row(0); row != block.row(count); row += block.stride())
        for (std::size_t down = 0; down < kTileRows; ++down)
#pragma GCC unroll 1 // or the rows, and not the lanes, are vectorised
            for (std::size_t lane = 0; lane < kLanes; ++lane)
                tile[down][lane] += row[top + down] * row[left + lane];
    for (std::size_t down = 0; down < kTileRows; ++down)
        for (std::size_t lane = 0; lane < kLanes; ++lane)
            sums.row(top + down)[left + lane] += tile[down][lane];
}

/// Adds the products of a block's first `count` rows, and meanwhile fetches the `upcoming` ones.
PB_VECTORISED void addProducts(PaddedMatrix& block, std::size_t count, std::size_t dimension,
                               std::span<const double> upcoming, PaddedMatrix& sums) {
    const std::size_t stride = block.stride();
    std::size_t fetched = 0;
    for (std::size_t top = 0; top < dimension; top += kTileRows) {
        for (std::size_t left = top / kLanes * kLanes; left < stride; left += kLanes) {
            for (int line = 0; line < 8 && fetched < upcoming.size(); ++line, fetched += kLanes)
                __builtin_prefetch(&upcoming[fetched], 0, 2);
            addTile(block, count, top, left, sums);
        }
    }
}

PaddedMatrix productsOf(std::span<const double> rows, std::size_t dimension,
                        const RowBounds& bounds) {
    const std::size_t width = dimension + 1;
    PaddedMatrix sums(dimension + kTileRows, width);
    PaddedMatrix block(kBlockRows, width);
    while (!rows.empty()) {
        const std::size_t count = std::min(kBlockRows, rows.size() / width);
        clipBlock(rows.data(), count, dimension, bounds, block);
        rows = rows.subspan(count * width);
        addProducts(block, count, dimension, rows.first(std::min(rows.size(), count * width)),
                    sums);
    }
    return sums;
}

} // namespace

SufficientStatistics SufficientStatistics::ofClipped(const RegressionRecords& rows,
                                                     const RowBounds& bounds) {
    const std::size_t d = rows.dimension();
    const std::size_t count = rows.unitCount();
    std::vector<PaddedMatrix> pieces(count <= kPieceRows ? 1 : (count - 1) / kPieceRows + 1);
    if (pieces.size() == 1)
        pieces[0] = productsOf(rows.values(), d, bounds);
    else
        parallelPieces(rows.values().size(), kPieceRows * (d + 1), [&](const Piece& piece) {
            pieces[piece.number] = productsOf(piece.of(rows.values()), d, bounds);
        });

    SufficientStatistics total{std::vector<double>(d * d), std::vector<double>(d)};
    for (std::size_t row = 0; row < d; ++row) {
        for (PaddedMatrix& piece : pieces) {
            for (std::size_t column = row; column < d; ++column)
                total.gram[row * d + column] += piece.row(row)[column];
            total.moments[row] += piece.row(row)[d];
        }
        for (std::size_t column = 0; column < row; ++column)
            total.gram[row * d + column] = total.gram[column * d + row];
    }
    return total;
}

} // namespace pb
