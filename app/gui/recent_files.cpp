#include "app/gui/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace pb {
namespace {

constexpr auto kKey = "recentFiles";
constexpr qsizetype kMostFiles = 10;

} // namespace

QStringList recentFiles() {
    QStringList files = QSettings().value(kKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void addRecentFile(const QString& file) {
    QStringList files = QStringList(file) + QSettings().value(kKey).toStringList();
    files.removeDuplicates();
    QSettings().setValue(kKey, files.mid(0, kMostFiles));
}

} // namespace pb
