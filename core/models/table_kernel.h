#pragma once

#include "base/kernel_numbers.h"

#include <span>

namespace pb::kernels {

/// Writes each key's entry in a table of 65,536, times its factor unless `factors` is null.
void lookUp(const float* table, std::span<const Bf16> keys, const Bf16* factors, Bf16* results);

} // namespace pb::kernels
