#pragma once

#include <QStringList>

namespace pb {

/// What the user calls a run or a study. It has a file of its own, so that it can change while the
/// run trains, and never touches what the run published.
struct Naming {
    QString name = {}; ///< Empty for the name that the design gave it.
    QStringList tags = {};

    static QString fileIn(const QString& folder);
    /// Empty if the file is missing or damaged, which must not hide the run.
    static Naming of(const QString& folder);
    /// Each text becomes one short line. Throws Error if the folder cannot be written.
    void saveIn(const QString& folder) const;

    bool operator==(const Naming&) const = default;
};

} // namespace pb
