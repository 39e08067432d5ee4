#include "io/labels.h"

#include "base/text.h"
#include "io/files.h"
#include "io/image_tree.h"

#include <QRegularExpression>

namespace pb {
namespace {

bool isMissing(const QString& cell) {
    static const QStringList marks = {"", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null"};
    return marks.contains(cell);
}

/// A spreadsheet or pandas may write 1 as 1.0 or 1,0.
QString withoutZeroFraction(QString cell) {
    static const QRegularExpression zeros(R"(\A(-?\d+)[.,]0+\z)");
    return cell.size() > 2 && cell.endsWith('0') ? cell.replace(zeros, "\\1") : cell;
}

std::optional<bool> asFlag(QString cell) {
    const auto number = parseNumber(cell.replace(',', '.').toStdString());
    if (number == 1.0 || cell.compare("true", Qt::CaseInsensitive) == 0)
        return true;
    return number == 0.0 || cell.isEmpty() || cell.compare("false", Qt::CaseInsensitive) == 0
               ? std::optional(false)
               : std::nullopt;
}

/// The column that gives each row's split; −1 if there is none.
qsizetype splitColumnOf(const Table& table) {
    const qsizetype column =
        std::max({table.find("split"), table.find("set"), table.find("subset")});
    const bool hasTraining =
        column >= 0 && std::ranges::any_of(table.rows, [&](const QStringList& row) {
            return roleNamed(row[column]) == Role::Training;
        });
    return hasTraining ? column : -1;
}

/// One column of labels, or one column for each class.
class LabelColumns {
public:
    /// Labels are not looked for in the columns that are `taken`.
    LabelColumns(const Table& table, const QString& name, const QList<qsizetype>& taken)
        : m_table(table) {
        if (name.isEmpty())
            guess(taken);
        else
            for (const QString& one : table.find(name) >= 0 ? QStringList{name} : name.split(','))
                m_columns << table.require(one.trimmed(), "dataset.label_column");
    }

    /// Empty if the row has none.
    [[nodiscard]] QString labelOf(const QStringList& row) const {
        if (m_columns.size() == 1)
            return isMissing(row[m_columns[0]]) ? QString()
                                                : withoutZeroFraction(row[m_columns[0]]);
        QString label;
        for (const qsizetype column : m_columns) {
            const auto flag = asFlag(row[column]);
            if (!flag || (*flag && !label.isEmpty()))
                refuse(m_table.source,
                       Message::tr("The row '%1' must have one 1 and otherwise 0 under %2. Correct "
                                   "it, or name one column in dataset.label_column.")
                           .arg(verbatim(row.join(',').left(80)))
                           .arg(verbatim(names())));
            label = *flag ? m_table.columns[column] : label;
        }
        return label;
    }

    [[nodiscard]] QString names() const { return m_table.namesOf(m_columns); }

private:
    void guess(const QList<qsizetype>& taken) {
        static const QStringList usual = {"label",     "labels", "class",   "dx",
                                          "diagnosis", "target", "category"};
        QList<qsizetype> free;
        QList<qsizetype> named;
        for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
            const QString& name = m_table.columns[column];
            if (taken.contains(column) || name.isEmpty()) // pandas writes its index under no name
                continue;
            free << column;
            if (usual.contains(name, Qt::CaseInsensitive))
                named << column;
        }
        m_columns = named.isEmpty() ? free : named;
        // Beside other columns, flags could be the classes or, say, the sexes.
        const bool isOneHot =
            named.isEmpty() && free.size() > 1 &&
            std::ranges::all_of(free, [this](qsizetype column) { return holdsFlags(column); });
        // Class names are published, so a column that may name people or places is never a guess.
        static const QRegularExpression identifying(
            "id$|patient|subject|person|mrn|case|study|hospital|site|cent(er|re)|client",
            QRegularExpression::CaseInsensitiveOption);
        if (isOneHot || (m_columns.size() == 1 && !names().contains(identifying)))
            return;
        if (m_columns.isEmpty())
            refuse(m_table.source,
                   Message::tr(
                       "There is no column of plain values that could be the label. Add one."));
        throw InputError(Message::tr("%1 has no single column that must be the label. Name one of: "
                                     "%2. For one-hot labels, list their columns with commas.")
                             .arg(verbatim(m_table.source))
                             .arg(verbatim(names())),
                         "dataset.label_column");
    }

    /// Mostly, so that a stray cell is named as such.
    [[nodiscard]] bool holdsFlags(qsizetype column) const {
        const auto flags = std::ranges::count_if(
            m_table.rows, [&](const QStringList& row) { return asFlag(row[column]).has_value(); });
        return 5 * flags >= 4 * std::ssize(m_table.rows);
    }

    const Table& m_table;
    QList<qsizetype> m_columns;
};

Role roleOf(const Table& table, qsizetype splitColumn, const DescribedImage& image) {
    if (splitColumn < 0)
        return image.role;
    const QString& cell = table.rows[image.row][splitColumn];
    const auto role = roleNamed(cell);
    if (!role || (image.role != Role::Training && image.role != role))
        refuse(table.source, Message::tr("The split '%1' is not train, val or test, or is not that "
                                         "of its image's folder or file. Correct it.")
                                 .arg(verbatim(cell)));
    return *role;
}

/// Each record's value in a column that must be filled, as a hash.
std::vector<std::uint64_t> hashedCells(const Table& table, const std::vector<std::size_t>& rows,
                                       const QString& name, const std::string& key) {
    const qsizetype column = table.require(name, key);
    std::vector<std::uint64_t> hashes;
    for (const std::size_t row : rows)
        if (!isMissing(table.rows[row][column]))
            hashes.push_back(keyOf(folded(withoutZeroFraction(table.rows[row][column]))));
    if (hashes.size() < rows.size())
        throw InputError(
            Message::tr(
                "The column '%1' of %2 is empty for %3 images. Fill it in, or remove those rows.")
                .arg(verbatim(name))
                .arg(verbatim(table.source))
                .arg(rows.size() - hashes.size()),
            key);
    return hashes;
}

void assignGroupsAndClients(Catalogue& catalogue, const Table& table,
                            const std::vector<std::size_t>& rows, const ColumnNames& names) {
    if (!names.group.isEmpty())
        for (auto record = catalogue.records.begin();
             const std::uint64_t group :
             hashedCells(table, rows, names.group, "dataset.group_column"))
            record++->group = group;
    if (names.client.isEmpty())
        return;
    const std::vector<std::uint64_t> clients =
        hashedCells(table, rows, names.client, "dataset.client_column");
    std::map<std::uint64_t, int> numbers;
    for (std::size_t i = 0; i < clients.size(); ++i)
        catalogue.records[i].client = numbers.emplace(clients[i], numbers.size()).first->second;
}

/// In numeric or else name order. Spellings that differ only in letter case, character width or a
/// final full stop are one class, named by the plainest.
void assignClasses(Catalogue& catalogue, const QStringList& labels, const QStringList& numbered) {
    const auto orderOf = [](const QString& typed) {
        QString label = typed.normalized(QString::NormalizationForm_KC);
        if (label.endsWith('.'))
            label.chop(1);
        bool isNumber = false;
        const qlonglong number = label.toLongLong(&isNumber);
        return std::tuple(!isNumber, number, folded(label));
    };
    std::map<decltype(orderOf({})), std::pair<QString, int>> classes;
    for (const QString& label : labels) {
        QString& spelling =
            classes.emplace(orderOf(label), std::pair(label, 0)).first->second.first;
        if (label.toUtf8().size() < spelling.toUtf8().size())
            spelling = label;
    }
    for (auto& [order, entry] : classes) {
        entry.second = static_cast<int>(catalogue.classes.size());
        catalogue.classes.push_back(
            (std::get<0>(order) ? entry.first : numbered.value(std::get<1>(order), entry.first))
                .toStdString());
    }
    for (qsizetype i = 0; i < labels.size(); ++i)
        catalogue.records[i].label = classes.at(orderOf(labels[i])).second;
}

} // namespace

ColumnNames ColumnNames::from(const Settings& settings) {
    const auto name = [&](const char* key) {
        return QString::fromStdString(toText(settings.value(key)));
    };
    return {name("dataset.id_column"), name("dataset.label_column"), name("dataset.group_column"),
            settings.flag("federated.enabled") ? name("dataset.client_column") : QString()};
}

LabelledImages labelImages(const Table& table, const std::vector<DescribedImage>& images,
                           const ColumnNames& names, qsizetype idColumn,
                           const std::map<QString, QStringList>& classNames) {
    const qsizetype splitColumn = splitColumnOf(table);
    const LabelColumns columns(
        table, names.label,
        {idColumn, splitColumn, table.find(names.group), table.find(names.client)});
    // The Hub marks a missing label with −1, but a table may use −1 and 1 for two classes.
    const bool isParquet = idColumn < 0;
    const QStringList numbered =
        classNames.contains(columns.names()) ? classNames.at(columns.names()) : QStringList();
    LabelledImages labelled;
    labelled.notes.push_back(
        isParquet ? Message::tr("Labels are from: %1.").arg(verbatim(columns.names()))
                  : Message::tr("Images are named by the column %1, and labels are from: %2.")
                        .arg(verbatim(table.columns[idColumn]))
                        .arg(verbatim(columns.names())));
    QStringList labels;
    std::vector<std::size_t> rows;
    for (const DescribedImage& image : images) {
        const QString label = columns.labelOf(table.rows[image.row]);
        if (label.isEmpty() || (label == "-1" && isParquet))
            continue;
        labels << label;
        rows.push_back(image.row);
        labelled.images.push_back(image.image);
        labelled.catalogue.records.push_back(
            {.key = image.key, .group = image.key, .role = roleOf(table, splitColumn, image)});
    }
    if (rows.size() < images.size())
        labelled.notes.push_back(
            Message::tr("Images whose row has no label, and that are not used: %1.")
                .arg(images.size() - rows.size()));
    assignClasses(labelled.catalogue, labels, numbered);
    const std::size_t classes = labelled.catalogue.classes.size();
    // Class names are published, so a column of identifiers must not pass for them.
    if (classes < 2 || (classes > 10 && 2 * classes > rows.size()))
        throw InputError(Message::tr("The column '%1' of %2 has %3 different values for %4 images, "
                                     "so it cannot be their classes. Name another column.")
                             .arg(verbatim(columns.names()))
                             .arg(verbatim(table.source))
                             .arg(classes)
                             .arg(rows.size()),
                         "dataset.label_column");
    assignGroupsAndClients(labelled.catalogue, table, rows, names);
    return labelled;
}

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::uint64_t keyOf(const QString& identifier) {
    return Sha256().addText(identifier.toStdString()).finishAsNumber();
}

} // namespace pb
