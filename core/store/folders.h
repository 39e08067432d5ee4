#pragma once

#include "io/files.h"
#include "io/json.h"
#include "store/folder_lock.h"

// What the folders of runs and of studies have in common.
namespace pb {

constexpr int kFormatVersion = 1;

InputError damaged(const QString& path);
/// Throws InputError, naming the file, if it is not a JSON object.
Json readJson(const QString& path);
/// Throws InputError unless this version can read the manifest's folder.
void requireKnownVersion(const Json& manifest, const QString& path);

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
