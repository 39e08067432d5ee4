#pragma once

#include "io/data_source.h"
#include "io/table.h"

namespace pb {

/// The columns that the user named. An empty name is one to find, or not to use.
struct ColumnNames {
    QString id;
    QString label;
    QString group;
    QString client;

    static ColumnNames from(const Settings& settings);
};

/// An image, and the row of a table that describes it.
struct DescribedImage {
    std::size_t image = 0; ///< The caller's own number for it.
    std::size_t row = 0;
    std::uint64_t key = 0;
    Role role = Role::Training;
};

struct LabelledImages {
    Catalogue catalogue;
    std::vector<std::size_t> images; ///< One for each record; those with no label are left out.
    std::vector<Message> notes;
};

/// Reads labels, splits, groups and clients from a table. Of the last two, only hashes and numbers
/// are kept. `idColumn` is −1 where the rows hold their images, as in Parquet. `classNames` gives
/// the names of labels 0, 1, … by column.
LabelledImages labelImages(const Table& table, const std::vector<DescribedImage>& images,
                           const ColumnNames& names, qsizetype idColumn,
                           const std::map<QString, QStringList>& classNames = {});

/// For comparing what people typed: without letter case, and with accents in one form.
QString folded(const QString& text);
std::uint64_t keyOf(const QString& identifier);

} // namespace pb
