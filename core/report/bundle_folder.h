#pragma once

#include <QStringList>

namespace pb {

/// Moves the files of `staged` to `out`, in place of the bundle that is there, and returns them.
/// bundle.json lists each with its hash. Throws InputError, before anything changes, if that would
/// lose a file that it does not list, or one that has been edited since.
QStringList replaceBundle(const QString& staged, const QString& out);

} // namespace pb
