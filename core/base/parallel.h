#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace pb {

/// Calls `body` for each index below `count`, on the OpenMP threads that LibTorch also uses.
/// If bodies throw, the exception of the lowest index is rethrown, whatever the thread count.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// One of the equal parts of a long array; the last may be shorter.
struct Piece {
    std::size_t number;
    std::size_t start;
    std::size_t size;

    template <typename Element>
    [[nodiscard]] std::span<Element> of(std::span<Element> all) const {
        return all.subspan(start, size);
    }
};

/// `parallelFor` over the pieces of an array of `length` elements.
void parallelPieces(std::size_t length, std::size_t pieceSize,
                    const std::function<void(const Piece&)>& body);

} // namespace pb

/// Compiles a hot loop once for each vector width, to be chosen when the program starts.
#define PB_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
