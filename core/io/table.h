#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace pb {

/// Trimmed text cells under column names.
struct Table {
    QString source; ///< For messages.
    QStringList columns = {};
    std::vector<QStringList> rows = {};

    /// A CSV or similar file. What is not given is worked out from its lines. `headerRow` counts
    /// from 1, and 0 means that there is none, so the columns are named 1, 2, ….
    /// Throws InputError, naming the setting that settles it, where that is ambiguous.
    static Table read(const QString& path, std::optional<QChar> delimiter,
                      std::optional<qsizetype> headerRow);

    /// In any letter case; −1 if there is none.
    [[nodiscard]] qsizetype find(const QString& column) const;
    /// Throws InputError about the setting `key` if there is none.
    [[nodiscard]] qsizetype require(const QString& column, const std::string& key) const;
    [[nodiscard]] QString namesOf(const QList<qsizetype>& indices) const;
};

} // namespace pb
