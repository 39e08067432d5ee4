#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace pb {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::mutex mutex;
    std::exception_ptr failure;
    std::atomic<std::size_t> failedAt = count;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (std::size_t index = 0; index < count; ++index) {
        if (index > failedAt)
            continue;
        try {
            body(index);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (index < failedAt) {
                failedAt = index;
                failure = std::current_exception();
            }
        }
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelPieces(std::size_t length, std::size_t pieceSize,
                    const std::function<void(const Piece&)>& body) {
    parallelFor((length + pieceSize - 1) / pieceSize, [&](std::size_t number) {
        const std::size_t start = number * pieceSize;
        body({number, start, std::min(pieceSize, length - start)});
    });
}

} // namespace pb
