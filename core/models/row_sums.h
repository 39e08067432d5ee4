#pragma once

#include "models/sum_kernels.h"

#include <ATen/core/Tensor.h>
#include <span>

// The sums that clipping needs, in fp32 on any device, and in one pass on the CPU.
namespace pb {

/// The values of a contiguous fp32 tensor on the CPU.
std::span<float> floatsOf(const at::Tensor& tensor);

template <typename Number = void>
Number* startOf(const at::Tensor& records, std::int64_t record) {
    void* start = static_cast<std::byte*>(records.data_ptr()) +
                  record * records.stride(0) * records.element_size();
    return static_cast<Number*>(start);
}

/// In parallel, over a contiguous [records, positions, channels] on the CPU.
void forEachRecord(const at::Tensor& records,
                   const std::function<void(std::int64_t, const kernels::Rows&)>& body);

/// [records, positions, channels] to [records, channels].
at::Tensor sumOverPositions(const at::Tensor& gradient);
/// The same for the gradient times (input − mean) × inverseDeviation. These two are
/// [records, positions, 1] or [records, 1, channels].
at::Tensor sumOverPositions(const at::Tensor& gradient, const at::Tensor& input,
                            const at::Tensor& mean, const at::Tensor& inverseDeviation);

/// On the CPU, `write` can fill each row just before it is measured, while it is in the cache.
at::Tensor squaredNormsOfRows(const at::Tensor& rows,
                              const std::function<void(std::int64_t, float*)>& write = {});
/// A factor of zero adds nothing, even if its row is not finite.
void addScaledRows(const at::Tensor& rows, const at::Tensor& factors, const at::Tensor& sum);

} // namespace pb
