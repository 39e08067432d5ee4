#pragma once

#include <condition_variable>
#include <functional>
#include <thread>

namespace pb {

/// Calls `action` after each `interval`, until the thread is destroyed, which does not wait one
/// out.
inline std::jthread repeatEvery(std::chrono::milliseconds interval, std::function<void()> action) {
    return std::jthread([interval, action = std::move(action)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); }))
            action();
    });
}

} // namespace pb
