#pragma once

#include "base/error.h"

#include <QFileDevice>
#include <chrono>
#include <optional>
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
/// UTF-8, or what a byte-order mark says.
QString readText(const QString& path, qint64 limit);
/// The same text, as UTF-8.
QByteArray readUtf8(const QString& path, qint64 limit);

/// While it stays the same, so do a file's contents.
struct FileStamp {
    std::uint64_t inode;
    std::int64_t size;
    std::chrono::nanoseconds changed;

    /// None unless it is a plain file, and old enough that one more change would show.
    static std::optional<FileStamp> of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// SHA-256, in hexadecimal. A process reads a file again only if it may have changed. Throws
/// InputError if the file cannot be read.
std::string hashOfFile(const QString& path);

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
