// libFuzzer's entry point. PRIVACYBENCH_PARSER names the parser. Any input may be refused with an
// InputError; a crash, another exception, a hang or a sanitizer's report is a fault.

#include "config/editor.h"
#include "config/schema.h"
#include "config/writer.h"
#include "io/data_source.h"
#include "io/labels.h"
#include "io/regression_source.h"
#include "io/safetensors.h"
#include "store/event_log.h"
#include "store/json_outline.h"

#include <QTemporaryDir>
#include <zip.h>

namespace pb {
namespace {

QString stored(const char* name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    return file.fileName();
}

void require(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

void experiment(const QByteArray& bytes) {
    const Document document{QString::fromUtf8(bytes)};
    const Experiment read = Experiment::read(document);
    if (!read.problems.empty())
        return;
    const QString edited =
        withSetting(document.text, *findSetting("training.epochs"), std::int64_t{7});
    require(Experiment::read({edited}).settings.integer("training.epochs") == 7, "an edit is lost");
    require(Experiment::read({QString::fromStdString(resolvedYaml(read))}).isWellFormed,
            "the resolved text is not YAML");
}

void labels(const QByteArray& bytes) {
    const Table table = Table::read(stored("labels.csv", bytes), {});
    std::vector<DescribedImage> images;
    images.reserve(table.rows.size());
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        images.push_back({row, row, row});
    const Catalogue catalogue = labelImages(table, images, {}, 0).catalogue;
    for (const Record& record : catalogue.records)
        require(record.label >= 0 && record.label < std::ssize(catalogue.classes), "no such class");
}

void rows(const QByteArray& bytes) {
    const QString path = stored("rows.csv", bytes);
    static const Settings settings =
        Experiment::read({"dataset: {target_column: y, bounds: {y: [0, 9], x: [-9, 9]}, "
                          "categories: {kind: [red, white]}}"},
                         {"dataset.data_path=" + path.toStdString()})
            .settings;
    Task task = Task::quiet();
    RegressionSource::open(settings, task).instance(0);
}

/// The two arrays of a MedMNIST archive, with "@@" between them.
void npy(const QByteArray& bytes) {
    const QString path = stored("set.npz", {});
    const qsizetype cut = std::max<qsizetype>(0, bytes.indexOf("@@"));
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    const std::map<QByteArray, QByteArray> arrays = {{"train_images.npy", bytes.left(cut)},
                                                     {"train_labels.npy", bytes.mid(cut + 2)}};
    for (const auto& [name, array] : arrays)
        zip_set_file_compression(
            archive,
            zip_file_add(archive, name, zip_source_buffer(archive, array.data(), array.size(), 0),
                         0),
            ZIP_CM_STORE, 0);
    zip_close(archive);
    static const Settings settings =
        Experiment::read({}, {"dataset.data_path=" + path.toStdString()}).settings;
    Task task = Task::quiet();
    const DataSource source = DataSource::open(settings, task);
    for (std::size_t record = 0; record < source.catalogue.records.size(); ++record)
        source.read(record, 4);
}

void safetensors(const QByteArray& bytes) {
    TensorFile::read(stored("model.safetensors", bytes));
}

void json(const QByteArray& bytes) {
    const QString path = stored("result.json", bytes);
    EventReader(path, Visibility::Public).readNew();
    const Json outline = readOutline(path, {"results"}, 1);
    const Json whole = Json::parse(bytes.toStdString(), nullptr, false);
    for (const auto& [key, value] : whole.items())
        require(!whole.is_object() || value.is_structured() || outline.at(key) == value,
                "the outline differs from the whole");
}

} // namespace
} // namespace pb

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto parse = std::map<QByteArray, void (*)(const QByteArray&)>{
        {"experiment", pb::experiment},
        {"labels", pb::labels},
        {"rows", pb::rows},
        {"npy", pb::npy},
        {"safetensors", pb::safetensors},
        {"json", pb::json}}.at(qgetenv("PRIVACYBENCH_PARSER"));
    try {
        parse({data, static_cast<qsizetype>(size)});
        return 0;
    } catch (const pb::InputError&) {
        return 0;
    }
}
