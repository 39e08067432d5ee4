#include "base/error.h"

namespace pb {
namespace {

Message describeAll(const std::vector<Problem>& problems) {
    std::vector<Message> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems)
        lines.push_back(problem.describe());
    return Message::join(lines, "\n");
}

} // namespace

Message Problem::describe() const {
    std::vector<Message> parts;
    if (!source.empty())
        parts.push_back(Message::verbatim(line > 0 ? source + ":" + std::to_string(line) : source));
    else if (line > 0)
        parts.push_back(Message::tr("Line %1").arg(line));
    if (!key.empty())
        parts.push_back(Message::verbatim(key));
    parts.push_back(message);
    return Message::join(parts, ": ");
}

InputError::InputError(std::vector<Problem> problems)
    : Error(describeAll(problems)), m_problems(std::move(problems)) {}

InputError::InputError(Message message, std::string key)
    : InputError(std::vector<Problem>{{.message = std::move(message), .key = std::move(key)}}) {}

Message describe(const std::exception& error) {
    if (const auto* known = dynamic_cast<const Error*>(&error))
        return known->message();
    if (dynamic_cast<const Cancelled*>(&error) != nullptr)
        return Message::tr("Cancelled.");
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Message::tr("Out of memory. Lower dataset.batch_size or dataset.image_size.");
    const std::string_view what = error.what();
    return Message::verbatim(std::string(what.substr(0, what.find('\n')))); // no stack trace
}

} // namespace pb
