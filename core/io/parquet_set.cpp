#include "io/arrow_support.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/json.h"
#include "io/labels.h"
#include "io/recent_blocks.h"

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>

namespace pb {
namespace {

/// Its file is not held open, since a set can have more shards than a process may open.
struct RowGroup {
    QString path;
    std::shared_ptr<parquet::FileMetaData> metadata;
    int index;
    int imageColumn;
};

/// Parses the file's `metadata` unless that is given.
std::unique_ptr<parquet::arrow::FileReader>
readerOf(const QString& path, const std::shared_ptr<parquet::FileMetaData>& metadata = {}) {
    parquet::arrow::FileReaderBuilder builder;
    const arrow::Status opened =
        builder.Open(valueOf(arrow::io::ReadableFile::Open(path.toStdString()), path),
                     parquet::default_reader_properties(), metadata);
    return valueOf(opened.ok() ? builder.Build() : opened, path);
}

struct Place {
    std::size_t group;
    std::int64_t rowInGroup;
    std::size_t rowInFile;
};

bool holdsBytes(const parquet::arrow::SchemaField& field) {
    const arrow::Type::type type = field.field->type()->id();
    return type == arrow::Type::BINARY || type == arrow::Type::LARGE_BINARY;
}

/// The Hub stores an image as {bytes, path}. The path, which can identify someone, is never read.
int imageColumnOf(const parquet::arrow::FileReader& reader, const QString& path) {
    std::map<std::string, int> found;
    for (const parquet::arrow::SchemaField& field : reader.manifest().schema_fields) {
        if (holdsBytes(field))
            found[field.field->name()] = field.column_index;
        for (const parquet::arrow::SchemaField& part : field.children)
            if (holdsBytes(part) && part.field->name() == "bytes")
                found[field.field->name()] = part.column_index;
    }
    if (found.size() != 1 && !found.contains("image"))
        refuse(path,
               Message::tr("The file must have one column of image bytes, or one named image."));
    return found.size() == 1 ? found.begin()->second : found.at("image");
}

std::vector<int> plainColumnsOf(const parquet::arrow::FileReader& reader, QStringList& names) {
    std::vector<int> columns;
    for (const parquet::arrow::SchemaField& field : reader.manifest().schema_fields) {
        if (field.is_leaf() && !holdsBytes(field)) {
            columns.push_back(field.column_index);
            names << QString::fromStdString(field.field->name());
        }
    }
    return columns;
}

std::map<QString, QStringList> classNamesOf(const parquet::FileMetaData& file) {
    std::map<QString, QStringList> names;
    const auto& metadata = file.key_value_metadata();
    // Json would copy deeply nested values recursively, and search for each key.
    const auto json = nlohmann::json::parse(
        metadata ? metadata->Get("huggingface").ValueOr("") : "", nullptr, false);
    const nlohmann::json::json_pointer features("/info/features");
    if (!json.is_object() || !json.contains(features))
        return names;
    for (const auto& [column, feature] : json.at(features).items())
        if (feature.contains("names"))
            for (const auto& name : feature.at("names"))
                if (name.is_primitive())
                    names[QString::fromStdString(column)] << QString::fromStdString(
                        name.is_string() ? name.get<std::string>() : name.dump());
    return names;
}

void appendRows(const arrow::Table& cells, Table& table) {
    const std::size_t first = table.rows.size();
    table.rows.resize(first + cells.num_rows());
    for (const auto& column : cells.columns()) {
        for (std::int64_t row = 0; row < cells.num_rows(); ++row) {
            auto cell = valueOf(column->GetScalar(row), table.source);
            if (cell->type->id() == arrow::Type::DICTIONARY)
                cell = valueOf(static_cast<const arrow::DictionaryScalar&>(*cell).GetEncodedValue(),
                               table.source);
            table.rows[first + row]
                << (cell->is_valid ? QString::fromStdString(cell->ToString()).trimmed()
                                   : QString());
        }
    }
}

QByteArray bytesIn(const arrow::Table& images, std::int64_t row, const QString& path) {
    auto cell = valueOf(images.column(0)->GetScalar(row), path);
    if (cell->is_valid && cell->type->id() == arrow::Type::STRUCT)
        cell = static_cast<const arrow::StructScalar&>(*cell).value.at(0);
    return cell->is_valid
               ? QByteArrayView(static_cast<const arrow::BaseBinaryScalar&>(*cell).view())
                     .toByteArray()
               : QByteArray();
}

/// The files' plain columns as one table, and where each row's image is.
struct Contents {
    void add(const QString& path, Role role) {
        const auto reader = readerOf(path);
        const auto file = reader->parquet_reader()->metadata();
        QStringList names;
        const std::vector<int> columns = plainColumnsOf(*reader, names);
        if (table.source.isEmpty()) {
            table = {path, names};
            classNames = classNamesOf(*file);
        } else if (names != table.columns || classNamesOf(*file) != classNames) {
            refuse(path, Message::tr("The file's columns or classes differ from those of %1.")
                             .arg(verbatim(table.source)));
        }
        std::size_t rowInFile = 0;
        for (int group = 0; group < reader->num_row_groups(); ++group) {
            appendRows(*valueOf(reader->ReadRowGroup(group, columns), path), table);
            for (std::int64_t row = 0; places.size() < table.rows.size(); ++row, ++rowInFile) {
                images.push_back({places.size(), places.size(), mix(0, places.size()), role});
                places.push_back({groups.size(), row, rowInFile});
            }
            groups.push_back({path, file, group, imageColumnOf(*reader, path)});
        }
    }

    Table table;
    std::map<QString, QStringList> classNames;
    std::vector<RowGroup> groups;
    std::vector<Place> places;
    std::vector<DescribedImage> images;
};

} // namespace

DataSource openParquet(const std::map<QString, QString>& pathsByName, const Settings& settings) {
    const bool hasSplits = std::ranges::any_of(
        pathsByName, [](const auto& file) { return roleNamed(file.first) == Role::Training; });
    Contents contents;
    QStringList unused;
    for (const auto& [name, path] : pathsByName) {
        if (const auto role = hasSplits ? roleNamed(name) : Role::Training)
            contents.add(path, *role);
        else
            unused << name;
    }
    LabelledImages labelled = labelImages(contents.table, contents.images,
                                          ColumnNames::from(settings), -1, contents.classNames);
    if (!unused.isEmpty())
        labelled.notes.push_back(
            Message::tr("These files are not named train, val or test, and are not used: %1.")
                .arg(verbatim(unused.join(", "))));
    std::vector<Place> places;
    places.reserve(labelled.images.size());
    for (const std::size_t image : labelled.images)
        places.push_back(contents.places[image]);

    const auto blocks = std::make_shared<RecentBlocks<std::shared_ptr<arrow::Table>>>(
        [groups = contents.groups](std::size_t index) {
            const RowGroup& group = groups[index];
            return valueOf(readerOf(group.path, group.metadata)
                               ->ReadRowGroup(group.index, {group.imageColumn}),
                           group.path);
        });
    return {.catalogue = std::move(labelled.catalogue),
            .read =
                [blocks, places, groups = contents.groups](std::size_t record, int size) {
                    const Place& place = places.at(record);
                    const QString& path = groups[place.group].path;
                    return toPixels(
                        decodeImage(bytesIn(**blocks->at(place.group), place.rowInGroup, path),
                                    QString("%1, row %2").arg(path).arg(place.rowInFile + 1)),
                        size);
                },
            .contentHash =
                [pathsByName, used = std::move(labelled.images)](const Task&) {
                    Sha256 hash;
                    for (const auto& file : pathsByName)
                        hash.addText(hashOfFile(file.second));
                    return hash.addBytes(std::as_bytes(std::span(used))).finishAsHex();
                },
            .keysAreRowNumbers = true,
            .notes = std::move(labelled.notes)};
}

} // namespace pb
