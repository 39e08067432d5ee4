#include "io/files.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/labels.h"

#include <QHash>
#include <QSet>

namespace pb {
namespace {

/// Finds the image that a table's id means: a path or a file name, with or without its suffix.
class ImageIndex {
public:
    static constexpr qsizetype kNone = -1;
    static constexpr qsizetype kSeveral = -2;

    explicit ImageIndex(const ImageTree& tree) : m_rootRole(roleNamed(tree.root.dirName())) {
        const QStringList& paths = tree.paths;
        for (qsizetype image = 0; image < paths.size(); ++image) {
            const QString path = folded(paths[image]);
            m_byPath.insert(path, m_byPath.contains(path) ? kSeveral : image);
            m_byExactPath.insert(paths[image], image);
            for (QString ending = withoutSuffix(path); !ending.isEmpty();
                 ending = ending.section('/', 1))
                m_byEnding.insert(ending, m_byEnding.contains(ending) ? kSeveral : image);
        }
    }

    [[nodiscard]] qsizetype find(QString id) const {
        if (const auto exact = m_byExactPath.find(id.replace('\\', '/'));
            exact != m_byExactPath.end())
            return *exact;
        // The table may have been written from a folder further up, so its leading folders can go
        // too, but only down to a whole path: "b/1.png" does not mean "a/1.png".
        id = folded(id);
        if (const auto ending = m_byEnding.find(withoutSuffix(id));
            ending != m_byEnding.end() && !m_byPath.contains(id))
            return *ending;
        for (QString dropped; !id.isEmpty();
             dropped = id.section('/', 0, 0), id = id.section('/', 1)) {
            const auto whole = m_byPath.find(id);
            if (whole != m_byPath.end()) // but "train/1.png" is not in a folder called test
                return m_rootRole && roleNamed(dropped).value_or(*m_rootRole) != m_rootRole
                           ? kNone
                           : *whole;
        }
        return kNone;
    }

private:
    static QString withoutSuffix(const QString& name) {
        const bool hasSuffix =
            name.contains('.') && (hasImageSuffix(name) || name.endsWith(".dcm"));
        return hasSuffix ? name.section('.', 0, -2) : name;
    }

    std::optional<Role> m_rootRole;
    QHash<QString, qsizetype> m_byExactPath;
    QHash<QString, qsizetype> m_byPath;
    QHash<QString, qsizetype> m_byEnding;
};

/// The columns that name at least half as many images as any other, the best first.
QList<qsizetype> idCandidates(const Table& table, const ImageIndex& index) {
    std::vector<qsizetype> named(table.columns.size());
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        QSet<QString> found;
        for (const QStringList& row : table.rows)
            if (index.find(row[column]) != ImageIndex::kNone)
                found.insert(row[column]);
        // pandas writes its row numbers under no name, and they can pass for numbered files.
        named[column] = table.columns[column].isEmpty() ? std::min<qsizetype>(1, found.size())
                                                        : 2 * found.size();
    }
    const qsizetype most = std::ranges::max(named);
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        if (named[column] > 0 && 2 * named[column] >= most &&
            (most == 1 || !table.columns[column].isEmpty()))
            columns << column;
    std::ranges::stable_sort(columns, std::greater(),
                             [&](qsizetype column) { return named[column]; });
    return columns;
}

qsizetype findIdColumn(const Table& table, const ImageIndex& index) {
    const QList<qsizetype> best = idCandidates(table, index);
    if (best.isEmpty())
        throw InputError(
            Message::tr("No column of %1 names an image in the data folder. Its columns are: %2.")
                .arg(verbatim(table.source))
                .arg(verbatim(table.columns.mid(0, 40).join(", "))),
            "dataset.labels");
    // Two columns that agree, such as a name and a path, leave nothing to choose.
    const auto agrees = [&](qsizetype column) {
        return std::ranges::all_of(table.rows, [&](const QStringList& row) {
            return index.find(row[column]) == index.find(row[best[0]]);
        });
    };
    if (!std::ranges::all_of(best, agrees))
        throw InputError(
            Message::tr("Several columns of %1 could name the images. Name one of: %2.")
                .arg(verbatim(table.source))
                .arg(verbatim(table.namesOf(best))),
            "dataset.id_column");
    return best[0];
}

/// Each image's row, in the images' order, so that the table's order does not matter.
std::map<qsizetype, std::size_t> matchRows(const Table& table, qsizetype idColumn,
                                           const ImageIndex& index, std::vector<Message>& notes) {
    std::map<qsizetype, std::size_t> rowOfImage;
    std::size_t unmatched = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QString& id = table.rows[row][idColumn];
        const qsizetype image = index.find(id);
        if (image == ImageIndex::kSeveral)
            refuse(
                table.source,
                Message::tr(
                    "'%1' fits more than one image. Give each image's path within the data folder.")
                    .arg(verbatim(id)));
        if (image == ImageIndex::kNone)
            ++unmatched;
        else if (table.rows[rowOfImage.emplace(image, row).first->second] != table.rows[row])
            refuse(table.source,
                   Message::tr("'%1' has two rows that differ. Keep one.").arg(verbatim(id)));
    }
    if (unmatched > 0)
        notes.push_back(Message::tr("Rows of the label table with no image: %1.").arg(unmatched));
    return rowOfImage;
}

/// The data's own splits are at the first level of folders that has a training folder.
std::vector<DescribedImage> withSplits(const QStringList& paths,
                                       const std::map<qsizetype, std::size_t>& rowOfImage,
                                       std::vector<Message>& notes) {
    QSet<QString> folders;
    for (const auto& entry : rowOfImage)
        folders.insert(paths[entry.first].section('/', 0, -2));
    std::optional<qsizetype> level;
    for (const QString& folder : std::as_const(folders)) {
        const QStringList names = folder.split('/');
        for (qsizetype depth = 0; depth < std::min(names.size(), level.value_or(names.size()));
             ++depth)
            if (roleNamed(names[depth]) == Role::Training)
                level = depth;
    }

    std::vector<DescribedImage> images;
    for (const auto& [image, row] : rowOfImage) {
        const QString& path = paths[image];
        if (const auto role = level
                                  ? roleNamed(path.section('/', 0, -2).section('/', *level, *level))
                                  : Role::Training)
            images.push_back({static_cast<std::size_t>(image), row, keyOf(path), *role});
    }
    if (images.size() < rowOfImage.size())
        notes.push_back(
            Message::tr(
                "Images outside the train, val and test folders, and that are not used: %1.")
                .arg(rowOfImage.size() - images.size()));
    return images;
}

} // namespace

DataSource openLabelledFolder(const ImageTree& tree, const Settings& settings) {
    const Table table = Table::read(QString::fromStdString(settings.text("dataset.labels")),
                                    TextLayout::from(settings));
    const ImageIndex index(tree);
    ColumnNames names = ColumnNames::from(settings);
    const qsizetype idColumn = names.id.isEmpty() ? findIdColumn(table, index)
                                                  : table.require(names.id, "dataset.id_column");
    if (!settings.has("dataset.header_row") &&
        index.find(table.columns[idColumn]) != ImageIndex::kNone)
        throw InputError(
            Message::tr(
                "%1 starts with an image instead of column names. Add a header, or set this to 0.")
                .arg(verbatim(table.source)),
            "dataset.header_row");
    const bool groupsByPatient = asksForPatientId(settings) && table.find(names.group) < 0;
    if (groupsByPatient)
        names.group.clear();

    DataSource source{.notes = tree.notes()};
    const std::map<qsizetype, std::size_t> rowOfImage =
        matchRows(table, idColumn, index, source.notes);
    const std::vector<DescribedImage> images = withSplits(tree.paths, rowOfImage, source.notes);
    if (std::ssize(rowOfImage) < tree.paths.size())
        source.notes.push_back(
            Message::tr("Images with no row in the label table, and that are not used: %1.")
                .arg(tree.paths.size() - std::ssize(rowOfImage)));

    LabelledImages labelled = labelImages(table, images, names, idColumn);
    source.catalogue = std::move(labelled.catalogue);
    source.notes.insert(source.notes.end(), labelled.notes.begin(), labelled.notes.end());
    QStringList files;
    for (const std::size_t image : labelled.images)
        files << tree.root.filePath(tree.paths[static_cast<qsizetype>(image)]);
    readFromFiles(source, files, settings, groupsByPatient);
    return source;
}

} // namespace pb
