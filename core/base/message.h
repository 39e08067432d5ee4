#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pb {

/// Text for people, kept as an English pattern and its arguments so that whoever shows it can
/// translate it. Arguments are never read as patterns, so users' text stays text.
class Message {
public:
    using Translator = std::function<std::string(const std::string& pattern)>;

    Message() = default;
    /// A pattern with placeholders %1 to %9. lupdate collects `Message::tr("...")`.
    static Message tr(std::string pattern);
    /// Text that is neither translated nor searched for placeholders.
    static Message verbatim(std::string text);
    static Message join(const std::vector<Message>& parts, std::string_view separator);

    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string_view value) const;
    [[nodiscard]] Message arg(double value) const;
    [[nodiscard]] Message arg(std::integral auto value) const { return arg(std::to_string(value)); }

    [[nodiscard]] std::string text(const Translator& translate = {}) const;
    [[nodiscard]] bool empty() const { return m_pattern.empty(); }
    [[nodiscard]] bool isVerbatim() const { return m_verbatim; }
    [[nodiscard]] const std::string& pattern() const { return m_pattern; }
    [[nodiscard]] const std::vector<Message>& arguments() const { return m_arguments; }

private:
    std::string m_pattern;
    std::vector<Message> m_arguments;
    bool m_verbatim = false;
};

} // namespace pb
