#include "models/table_kernel.h"

#include "base/parallel.h"

#include <algorithm>
#include <array>

namespace pb::kernels {

PB_VECTORISED void lookUp(const float* table, std::span<const Bf16> keys, const Bf16* factors,
                          Bf16* results) {
    // Reading the table goes one value at a time, so it has a loop apart from the arithmetic.
    std::array<float, 1024> entries{};
    for (std::size_t start = 0; start < keys.size(); start += entries.size()) {
        const std::size_t count = std::min(entries.size(), keys.size() - start);
        for (std::size_t i = 0; i < count; ++i)
            entries[i] = table[keys[start + i]];
        for (std::size_t i = 0; i < count; ++i)
            store(factors != nullptr ? entries[i] * widened(factors[start + i]) : entries[i],
                  results[start + i]);
    }
}

} // namespace pb::kernels
