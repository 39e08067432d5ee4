#pragma once

#include <QString>

namespace pb {

/// Throws InputError, with the reason, unless the folder is a run or a study that may be deleted.
/// A live one may not. Nor may one run of a study, whose combined ε counts every run it started.
void requireDeletable(const QString& folder);
/// Throws as that does, or Error if the folder's disk has no trash. It never erases anything.
void moveToTrash(const QString& folder);

} // namespace pb
