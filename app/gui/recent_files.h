#pragma once

#include <QStringList>

namespace pb {

/// The designs that were last opened or saved and still exist, newest first.
QStringList recentFiles();
void addRecentFile(const QString& file);

} // namespace pb
