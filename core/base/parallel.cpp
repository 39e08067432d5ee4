#include "base/parallel.h"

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

} // namespace pb
