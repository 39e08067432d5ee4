#pragma once

#include "base/message.h"

#include <QFileDevice>
#include <exception>
#include <optional>
#include <span>
#include <system_error>

// Running out of disk or memory, which libraries report in words that do not help a user.
namespace pb {

/// Writes past Qt's buffer. Qt itself gives no cause when only a part of the bytes fit.
[[nodiscard]] std::error_code tryToWrite(const QFileDevice& file, std::span<const std::byte> bytes);
/// The same, but throws Error with the cause.
void writeWhole(const QFileDevice& file, std::span<const std::byte> bytes);

/// The cause and its remedy, if `error` says that the CPU's or the GPU's memory ran out.
std::optional<Message> memoryShortage(const std::exception& error);

} // namespace pb
