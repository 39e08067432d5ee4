#include "tests/data_support.h"

// Arrow has members named `signals`, which Qt defines as a macro.
#undef signals
#undef slots

#include <QBuffer>
#include <QImage>
#include <arrow/api.h>
#include <arrow/io/memory.h>
#include <parquet/arrow/writer.h>

namespace pb::tests {
namespace {

Experiment experimentOn(const QString& path, const QStringList& overrides) {
    std::vector<std::string> assignments = {"dataset.data_path=" + path.toStdString()};
    for (const QString& one : overrides)
        assignments.push_back(
            (one.section('=', 0, 0).contains('.') ? one : "dataset." + one).toStdString());
    Experiment experiment = Experiment::read({}, assignments);
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    return experiment;
}

template <typename Builder, typename Values>
std::shared_ptr<arrow::Array> arrayOf(const Values& values) {
    Builder builder;
    PARQUET_THROW_NOT_OK(builder.AppendValues(values));
    return builder.Finish().ValueOrDie();
}

} // namespace

Plan planData(const QString& path, const QStringList& overrides) {
    Task task = Task::quiet();
    return Plan::of(experimentOn(path, overrides), task);
}

DataSource openData(const QString& path, const QStringList& overrides) {
    Task task = Task::quiet();
    return DataSource::open(experimentOn(path, overrides).settings, task);
}

QString classCounts(const DataSource& source) {
    QStringList parts;
    for (std::size_t label = 0; const std::size_t count : source.catalogue.classCounts())
        parts << QString("%1 %2").arg(source.catalogue.classes[label++]).arg(count);
    return parts.join(", ");
}

QByteArray hubParquet(const std::vector<std::int64_t>& labels,
                      const std::vector<std::int64_t>& centres) {
    std::vector<std::string> images;
    for (int row = 0; row < std::ssize(labels); ++row) {
        QImage image(4, 4, QImage::Format_Grayscale8);
        image.fill(10 * row);
        QBuffer file;
        image.save(&file, "PNG");
        images.push_back(file.data().toStdString());
    }
    const auto image =
        arrow::StructArray::Make(
            {arrayOf<arrow::BinaryBuilder>(images),
             arrayOf<arrow::StringBuilder>(std::vector<std::string>(labels.size(), "name.png"))},
            std::vector<std::string>{"bytes", "path"})
            .ValueOrDie();
    const auto schema = arrow::schema(
        {{"image", image->type()}, {"center", arrow::int64()}, {"label", arrow::int64()}},
        arrow::key_value_metadata(
            {"huggingface"},
            {R"({"info": {"features": {"image": {"_type": "Image"}, "label": {"names": ["well", "ill"], "_type": "ClassLabel"}}}})"}));
    const auto table = arrow::Table::Make(schema, {image, arrayOf<arrow::Int64Builder>(centres),
                                                   arrayOf<arrow::Int64Builder>(labels)});
    const auto file = arrow::io::BufferOutputStream::Create().ValueOrDie();
    PARQUET_THROW_NOT_OK(parquet::arrow::WriteTable(
        *table, arrow::default_memory_pool(), file, 2, parquet::default_writer_properties(),
        parquet::ArrowWriterProperties::Builder().store_schema()->build()));
    return QByteArray::fromStdString(file->Finish().ValueOrDie()->ToString());
}

} // namespace pb::tests
