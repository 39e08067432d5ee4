#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace pb {

/// For files that are read a block of records at a time. Threads ask for records roughly in order,
/// so the last few blocks are all that is worth keeping.
template <typename Block>
class RecentBlocks {
public:
    /// `load` is never called by two threads at once.
    explicit RecentBlocks(std::function<Block(std::size_t)> load) : m_load(std::move(load)) {}

    std::shared_ptr<const Block> at(std::size_t index) {
        const std::scoped_lock lock(m_mutex);
        for (const auto& [kept, block] : m_blocks)
            if (kept == index)
                return block;
        if (m_blocks.size() == 3)
            m_blocks.pop_front();
        return m_blocks.emplace_back(index, std::make_shared<const Block>(m_load(index))).second;
    }

private:
    std::function<Block(std::size_t)> m_load;
    std::mutex m_mutex;
    std::deque<std::pair<std::size_t, std::shared_ptr<const Block>>> m_blocks;
};

} // namespace pb
