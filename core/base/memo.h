#pragma once

#include <algorithm>
#include <deque>
#include <mutex>

namespace pb {

/// The last few answers of a slow function that depends on its key alone. Any thread may ask.
template <typename Key, typename Answer>
class Memo {
public:
    template <typename Compute>
    Answer of(const Key& key, const Compute& compute) {
        {
            const std::scoped_lock lock(m_mutex);
            const auto known = std::ranges::find(m_entries, key, &Entry::first);
            if (known != m_entries.end())
                return known->second;
        }
        Answer answer = compute();
        const std::scoped_lock lock(m_mutex);
        m_entries.emplace_front(key, answer);
        if (m_entries.size() > kKept)
            m_entries.pop_back();
        return answer;
    }

private:
    using Entry = std::pair<Key, Answer>;
    static constexpr std::size_t kKept = 64;

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
};

} // namespace pb
