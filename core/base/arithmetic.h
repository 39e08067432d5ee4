#pragma once

#include <cstdint>

namespace pb {

/// How many parts of `size` it takes to hold `count`.
constexpr std::int64_t divideUp(std::int64_t count, std::int64_t size) {
    return (count + size - 1) / size;
}

} // namespace pb
