#pragma once

#include "io/files.h"
#include "io/json.h"
#include "store/folder_lock.h"

// What the folders of runs and of studies have in common.
namespace pb {

constexpr int kFormatVersion = 1;
constexpr qint64 kLargestJson = 256 << 20;

InputError damaged(const QString& path);
/// Throws InputError, naming the file, if it is not a JSON object.
Json readJson(const QString& path);
/// Throws InputError unless this version can read the manifest's folder.
void requireKnownVersion(const Json& manifest, const QString& path);

/// The folders at or under `root`, at most `depth` deep, that hold the file `manifest`, by name.
/// It looks neither within those nor within hidden folders, nor within any that hold `boundary`.
QStringList findFolders(const QString& root, int depth, const char* manifest,
                        const char* boundary = nullptr);

/// Throws InputError if it cannot be written.
void makeFolder(const QString& path);
/// Short, and with letters, digits, _ and - only.
QString safeName(const std::string& name);
/// The safe name and the time.
QString newId(const std::string& name);
/// Makes a folder under `parent` that no other process gets, and returns its name.
QString makeNewFolder(const QString& parent, const std::string& name);
/// ISO 8601, in UTC.
std::string timeNow();

} // namespace pb
