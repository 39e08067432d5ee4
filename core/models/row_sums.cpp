#include "models/row_sums.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "gpu/launch.h"
#include "gpu/sums.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/linalg_vector_norm.h>

namespace pb {
namespace {

constexpr std::int64_t kValuesPerTask = 32'768; // fewer are not worth a thread

/// Calls `body` for each of `count` items, on several threads if they hold enough values.
void forEach(std::int64_t count, std::int64_t valuesEach,
             const std::function<void(std::int64_t)>& body) {
    parallelPieces(count, 1 + kValuesPerTask / valuesEach, [&](const Piece& piece) {
        for (std::size_t index = piece.start; index < piece.start + piece.size; ++index)
            body(static_cast<std::int64_t>(index));
    });
}

using RecordSum = std::function<void(std::int64_t record, const kernels::Rows&, float* sums)>;

at::Tensor sumEachRecord(const at::Tensor& strided, const RecordSum& sum) {
    const at::Tensor gradient = strided.contiguous();
    const at::Tensor sums = at::empty({gradient.size(0), gradient.size(2)});
    forEachRecord(gradient, [&](std::int64_t record, const kernels::Rows& rows) {
        sum(record, rows, startOf<float>(sums, record));
    });
    return sums;
}

} // namespace

std::span<float> floatsOf(const at::Tensor& tensor) {
    TORCH_CHECK(tensor.is_cpu() && tensor.is_contiguous());
    return {tensor.mutable_data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
}

void forEachRecord(const at::Tensor& records,
                   const std::function<void(std::int64_t, const kernels::Rows&)>& body) {
    TORCH_CHECK(records.is_cpu() && records.is_contiguous());
    forEach(records.size(0), records.size(1) * records.size(2), [&](std::int64_t record) {
        body(record, {startOf(records, record), records.scalar_type() == at::kBFloat16,
                      records.size(1), records.size(2)});
    });
}

at::Tensor sumOverPositions(const at::Tensor& gradient) {
    if (gpu::serves(gradient))
        return gpu::sumOverPositions(gradient.contiguous()).plain;
    return sumEachRecord(gradient, [](std::int64_t, const kernels::Rows& rows, float* sums) {
        kernels::sumChannels(rows, sums);
    });
}

at::Tensor sumOverPositions(const at::Tensor& gradient, const at::Tensor& input,
                            const at::Tensor& mean, const at::Tensor& inverseDeviation) {
    TORCH_CHECK(input.dtype() == gradient.dtype() && input.sizes() == gradient.sizes());
    const at::Tensor values = input.contiguous();
    const at::Tensor means = mean.contiguous();
    const at::Tensor scales = inverseDeviation.contiguous();
    if (gpu::serves(gradient))
        return gpu::sumOverPositions(gradient.contiguous(), values, {means, scales}).products;
    return sumEachRecord(
        gradient, [&](std::int64_t record, const kernels::Rows& rows, float* sums) {
            kernels::sumStandardised(rows, startOf(values, record),
                                     {startOf<float>(means, record), startOf<float>(scales, record),
                                      means.size(2) < rows.channels},
                                     sums);
        });
}

at::Tensor squaredNormsOfRows(const at::Tensor& rows,
                              const std::function<void(std::int64_t, float*)>& write) {
    if (gpu::serves(rows))
        return at::linalg_vector_norm(rows, 2, 1).square_();
    const at::Tensor squaredNorms = at::empty({rows.size(0)});
    const std::span<float> results = floatsOf(squaredNorms);
    const std::span<float> values = floatsOf(rows);
    const std::int64_t length = rows.size(1);
    forEach(rows.size(0), write ? kValuesPerTask : length, [&](std::int64_t index) {
        const std::span<float> row = values.subspan(index * length, length);
        if (write)
            write(index, row.data());
        results[index] = static_cast<float>(kernels::sumOfSquares(row));
    });
    return squaredNorms;
}

void addScaledRows(const at::Tensor& rows, const at::Tensor& factors, const at::Tensor& sum) {
    if (gpu::serves(rows)) {
        gpu::addScaledRows(rows, factors, sum);
        return;
    }
    constexpr std::int64_t piece = 4096;
    const std::int64_t length = rows.size(1);
    forEach(divideUp(length, piece), piece * rows.size(0), [&](std::int64_t index) {
        const std::int64_t start = index * piece;
        kernels::addRows(&floatsOf(rows)[start], length, floatsOf(factors),
                         floatsOf(sum).subspan(start, std::min(piece, length - start)));
    });
}

} // namespace pb
