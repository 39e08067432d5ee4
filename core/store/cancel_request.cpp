#include "store/cancel_request.h"

#include "io/files.h"

#include <QDir>

namespace pb {
namespace {

QString requestIn(const QString& folder) {
    return QDir(folder).filePath("cancel.request");
}

} // namespace

void requestCancel(const QString& folder) {
    if (QFile file(requestIn(folder)); !file.open(QIODevice::WriteOnly))
        throw writeError(file);
}

bool isCancelRequested(const QString& folder) {
    return QFile::exists(requestIn(folder));
}

void withdrawCancel(const QString& folder) {
    QFile::remove(requestIn(folder));
}

} // namespace pb
