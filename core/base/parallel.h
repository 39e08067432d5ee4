#pragma once

#include <cstddef>
#include <functional>

namespace pb {

/// Calls `body` for each index below `count`, on the OpenMP threads that LibTorch also uses.
/// If bodies throw, the exception of the lowest index is rethrown, whatever the thread count.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace pb

/// Compiles a hot loop once for each vector width, to be chosen when the program starts.
#define PB_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
