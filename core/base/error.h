#pragma once

#include "base/message.h"

#include <stdexcept>

namespace pb {

/// One thing that is wrong with the user's input, with its remedy.
struct Problem {
    Message message;
    std::string key = {};    ///< The setting at fault, if one is.
    std::string source = {}; ///< The file, or "--set".
    int line = 0;            ///< From 1; 0 if unknown.

    /// "file:line: key: message", without the parts that are unknown.
    [[nodiscard]] Message describe() const;
};

/// A failure whose cause a user can understand.
class Error : public std::runtime_error {
public:
    explicit Error(Message message)
        : std::runtime_error(message.text()), m_message(std::move(message)) {}
    [[nodiscard]] const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// The user's input must change before the work can be done.
class InputError : public Error {
public:
    explicit InputError(std::vector<Problem> problems);
    explicit InputError(Message message, std::string key = {});
    [[nodiscard]] const std::vector<Problem>& problems() const { return m_problems; }

private:
    std::vector<Problem> m_problems;
};

/// Unwinds work that was asked to stop. It is an outcome, not a failure.
class Cancelled : public std::exception {};

/// What to tell the user about any exception that reaches a job's boundary.
Message describe(const std::exception& error);

} // namespace pb
