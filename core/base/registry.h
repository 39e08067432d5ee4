#pragma once

#include "base/message.h"

#include <algorithm>
#include <stdexcept>

namespace pb {

/// Named alternatives for one role, such as models. Each is listed explicitly, because a static
/// library drops objects that only register themselves.
template <typename Part>
class Registry {
public:
    struct Entry {
        std::string name;
        Message description;
        Part part;
    };

    Registry(std::initializer_list<Entry> entries) : m_entries(entries) {
        for (const Entry& entry : m_entries)
            if (std::ranges::count(m_entries, entry.name, &Entry::name) > 1)
                throw std::logic_error("registered twice: " + entry.name);
    }

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> names(m_entries.size());
        std::ranges::transform(m_entries, names.begin(), &Entry::name);
        return names;
    }

    [[nodiscard]] const Part* find(std::string_view name) const {
        const auto found = std::ranges::find(m_entries, name, &Entry::name);
        return found != m_entries.end() ? &found->part : nullptr;
    }

    [[nodiscard]] const Part& at(std::string_view name) const {
        if (const Part* part = find(name))
            return *part;
        throw std::logic_error("not registered: " + std::string(name));
    }

private:
    std::vector<Entry> m_entries;
};

} // namespace pb
