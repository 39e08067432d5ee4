#include "base/message.h"

#include "base/text.h"

namespace pb {

Message Message::tr(std::string pattern) {
    Message message;
    message.m_pattern = std::move(pattern);
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.m_pattern = std::move(text);
    message.m_verbatim = true;
    return message;
}

Message Message::join(const std::vector<Message>& parts, std::string_view separator) {
    if (parts.size() < 2)
        return parts.empty() ? Message() : parts.front();
    // Halving keeps the nesting shallow for long lists.
    const auto middle = parts.begin() + std::ssize(parts) / 2;
    Message joined;
    joined.m_pattern = "%1%2%3";
    return joined.arg(join({parts.begin(), middle}, separator))
        .arg(separator)
        .arg(join({middle, parts.end()}, separator));
}

Message Message::arg(Message value) const {
    Message extended = *this;
    extended.m_arguments.push_back(std::move(value));
    return extended;
}

Message Message::arg(std::string_view value) const {
    return arg(verbatim(std::string(value)));
}

Message Message::arg(double value) const {
    return arg(formatNumber(value));
}

std::string Message::text(const Translator& translate) const {
    if (m_verbatim)
        return m_pattern;
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (index >= 0 && index < std::ssize(m_arguments)) {
            result += m_arguments[index].text(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace pb
