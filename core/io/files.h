#pragma once

#include "base/error.h"

#include <QFileDevice>
#include <span>

namespace pb {

inline Message verbatim(const QString& text) {
    return Message::verbatim(text.toStdString());
}

/// In the user's language.
QString translated(const Message& message);

/// Throws InputError about a whole file.
[[noreturn]] void refuse(const QString& path, Message message);

/// Throws InputError if the file cannot be read or is longer than `limit` bytes.
QByteArray readBytes(const QString& path, qint64 limit);
/// SHA-256, in hexadecimal. Throws InputError if the file cannot be read.
std::string hashOfFile(const QString& path);
/// UTF-8, or what a byte-order mark says.
QString readText(const QString& path, qint64 limit);

enum class Access : std::uint8_t { Usual, OwnerOnly };

/// All or nothing, and on the disk when it returns. Throws Error with the cause.
void writeFile(const QString& path, std::span<const std::span<const std::byte>> parts,
               Access access = Access::Usual);
void writeFile(const QString& path, std::string_view text, Access access = Access::Usual);

/// Names the file and the cause.
Error writeError(const QFileDevice& file);

/// An absolute path. A leading "~/" is the home folder.
QString resolvePath(const QString& path, const QString& base);

} // namespace pb
