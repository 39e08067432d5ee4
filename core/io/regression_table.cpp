#include "io/regression_table.h"

#include "io/column_values.h"
#include "io/data_source.h"
#include "io/files.h"

#include <QFileInfo>
#include <cmath>
#include <mutex>

namespace pb {
namespace {

enum Part : std::uint8_t { Training, Validation, Test };
using PartSizes = std::array<std::size_t, 3>;

PartSizes sizesOf(std::size_t rows, const Settings& settings) {
    const auto shareOf = [&](std::size_t count, const std::string& key) {
        const double share = settings.real(key);
        return std::max<std::size_t>(share > 0 ? 1 : 0,
                                     std::llround(share * static_cast<double>(count)));
    };
    const std::size_t test = std::min(rows, shareOf(rows, "dataset.test_split"));
    const std::size_t validation = shareOf(rows - test, "dataset.validation_split");
    if (test + validation >= rows)
        throw InputError(Message::tr("Rows with a target: %1. That leaves none to train on, once "
                                     "some are held out. Add rows, or hold out less.")
                             .arg(rows),
                         "dataset.data_path");
    return {rows - test - validation, validation, test};
}

class SplitTable {
public:
    SplitTable(const Settings& settings, Task& task)
        : m_stated(StatedColumns::from(settings)),
          m_values(ColumnValues::read(settings, m_stated, task)),
          m_sizes(sizesOf(m_values.rowCount(), settings)), m_contentHash(contentHash()) {}

    /// It has no name.
    static RegressionSource sourceOf(const std::shared_ptr<const SplitTable>& table) {
        return {.metadata = table->m_stated.metadataFor(table->m_sizes[Training]),
                .validationCount = table->m_sizes[Validation],
                .testCount = table->m_sizes[Test],
                .notes = table->m_values.notes,
                .instance = [table](std::uint64_t seed) { return table->instance(seed); },
                .equationOf =
                    [table](const LinearModel& model) { return table->m_stated.equationOf(model); },
                .contentHash = table->m_contentHash};
    }

private:
    /// Each row draws its part in proportion to the places left, so every split is equally likely.
    [[nodiscard]] RegressionInstance instance(std::uint64_t seed) const {
        const std::uint64_t key = RandomKey::fromSeed(seed).derive("table split").number();
        const std::size_t dimension = m_stated.dimension();
        std::array<std::vector<double>, 3> parts;
        for (const Part part : {Training, Validation, Test})
            parts[part].reserve(m_sizes[part] * (dimension + 1));
        PartSizes left = m_sizes;
        for (std::size_t row = 0; row < m_values.rowCount(); ++row) {
            const std::size_t place = mix(key, row) % (m_values.rowCount() - row);
            const Part part = place < left[Test]                      ? Test
                              : place < left[Test] + left[Validation] ? Validation
                                                                      : Training;
            --left[part];
            append(row, part, parts[part]);
        }
        const auto recordsOf = [&](Part part) {
            return std::make_shared<RegressionRecords>(dimension, std::move(parts[part]));
        };
        return {.training = recordsOf(Training),
                .validation = recordsOf(Validation),
                .test = m_sizes[Test] > 0 ? recordsOf(Test) : nullptr,
                .truth = {},
                .targetScale = m_stated.target.halfWidth()};
    }

    /// Of the values and not the file, so that it is the same however the table was saved.
    [[nodiscard]] std::string contentHash() const {
        Sha256 hash;
        const auto addColumn = [&](const StatedColumn& column, const std::vector<double>& values) {
            const std::array bounds{column.lower, column.upper};
            hash.addBytes(std::as_bytes(std::span(bounds)))
                .addNumber(column.categories.size())
                .addBytes(std::as_bytes(std::span(values)));
        };
        for (const std::size_t size : m_sizes)
            hash.addNumber(size);
        for (std::size_t index = 0; index < m_stated.features.size(); ++index)
            addColumn(m_stated.features[index], m_values.columns[index]);
        addColumn(m_stated.target, m_values.columns.back());
        return hash.finishAsHex();
    }

    void append(std::size_t row, Part part, std::vector<double>& stored) const {
        stored.push_back(1);
        for (std::size_t index = 0; index < m_stated.features.size(); ++index) {
            const StatedColumn& column = m_stated.features[index];
            const double value = m_values.columns[index][row];
            if (column.isNumeric())
                stored.push_back(std::isnan(value) ? 0 : std::clamp(column.scaled(value), -1., 1.));
            for (qsizetype category = 0; category < column.categories.size(); ++category)
                stored.push_back(value == static_cast<double>(category) ? 1 : 0);
        }
        // Held-out targets keep their values, or narrow bounds would make the error look small.
        const double limit = part == Training ? 1 : 1e40;
        stored.push_back(
            std::clamp(m_stated.target.scaled(m_values.columns.back()[row]), -limit, limit));
    }

    StatedColumns m_stated;
    ColumnValues m_values;
    PartSizes m_sizes;
    std::string m_contentHash;
};

/// Every data setting but the seeds, which only an instance depends on.
std::vector<Value> descriptionIn(const Settings& settings) {
    static const SettingSpecs specs = [] {
        SettingSpecs all = DataSource::settings();
        all.append_range(RegressionSource::settings());
        std::erase_if(all, [](const SettingSpec& spec) { return spec.key.ends_with("_seed"); });
        return all;
    }();
    std::vector<Value> values;
    for (const SettingSpec& spec : specs)
        values.push_back(settings.value(spec.key));
    return values;
}

/// A study's configurations, and a run's two plans, share one reading while any of them lives.
std::shared_ptr<const SplitTable> sharedTable(const QString& path, const Settings& settings,
                                              Task& task) {
    using Key = std::pair<std::optional<FileStamp>, std::vector<Value>>;
    static std::mutex mutex;
    static std::vector<std::pair<Key, std::weak_ptr<const SplitTable>>> tables;
    const Key key{FileStamp::of(path), descriptionIn(settings)};
    std::unique_lock lock(mutex);
    std::erase_if(tables, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [known, table] : tables)
        if (auto held = known == key ? table.lock() : nullptr)
            return held;
    lock.unlock();
    auto table = std::make_shared<const SplitTable>(settings, task);
    lock.lock();
    if (key.first)
        tables.emplace_back(key, table);
    return table;
}

} // namespace

RegressionSource openRegressionTable(const Settings& settings, Task& task) {
    const QString path = QString::fromStdString(settings.text("dataset.data_path"));
    RegressionSource source = SplitTable::sourceOf(sharedTable(path, settings, task));
    source.name = settings.has("dataset.name") ? settings.text("dataset.name")
                                               : QFileInfo(path).completeBaseName().toStdString();
    return source;
}

} // namespace pb
