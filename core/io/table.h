#pragma once

#include "base/settings.h"

#include <QStringList>
#include <optional>
#include <vector>

namespace pb {

/// What the user says of a text table. The rest is worked out from its lines.
struct TextLayout {
    std::optional<QChar> delimiter = {};
    bool isAligned = false; ///< Any run of spaces and tabs separates two cells.
    /// From 1. With 0 there is none, so the columns are named 1, 2, ….
    std::optional<qsizetype> headerRow = {};

    static TextLayout from(const Settings& settings);
};

/// Trimmed text cells under column names.
struct Table {
    QString source; ///< For messages.
    QStringList columns = {};
    std::vector<QStringList> rows = {};

    /// A CSV or similar file. Throws InputError, naming the setting that settles it, where the
    /// layout is ambiguous.
    static Table read(const QString& path, const TextLayout& layout);

    /// In any letter case; −1 if there is none.
    [[nodiscard]] qsizetype find(const QString& column) const;
    /// Throws InputError about the setting `key` if there is none.
    [[nodiscard]] qsizetype require(const QString& column, const std::string& key) const;
    [[nodiscard]] QString namesOf(const QList<qsizetype>& indices) const;
};

} // namespace pb
