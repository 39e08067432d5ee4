#include "io/column_reader.h"

#include "base/text.h"
#include "io/files.h"

#include <arrow/array.h>
#include <arrow/chunked_array.h>
#include <cmath>
#include <unordered_map>

namespace pb {
namespace {

constexpr auto kDecimalMark = "dataset.decimal_mark";
constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

DecimalMark markIn(const Settings& settings) {
    const std::string& name = settings.text(kDecimalMark);
    if (name == "auto")
        return DecimalMark::Unknown;
    return name == "point" ? DecimalMark::Point : DecimalMark::Comma;
}

class Categories {
public:
    explicit Categories(const QStringList& names) {
        for (const QString& name : names)
            m_byKey.emplace(categoryKey(name), static_cast<double>(m_byKey.size()));
    }

    double indexOf(std::string_view cell) {
        std::string spelling(cell);
        if (const auto known = m_bySpelling.find(spelling); known != m_bySpelling.end())
            return known->second;
        const auto found = m_byKey.find(categoryKey(QString::fromStdString(spelling)));
        const double index = found != m_byKey.end() ? found->second
                             : isMissing(cell)      ? kMissing
                                                    : -1;
        if (m_bySpelling.size() < kMostSpellings)
            m_bySpelling.emplace(std::move(spelling), index);
        return index;
    }

private:
    static constexpr std::size_t kMostSpellings = 10'000;

    std::unordered_map<std::string, double> m_byKey;
    std::unordered_map<std::string, double> m_bySpelling; ///< Normalising a cell is slow.
};

} // namespace

ColumnReader::ColumnReader(const ColumnFile& file, const Settings& settings)
    : m_file(file), m_stated(markIn(settings)) {}

std::vector<double> ColumnReader::read(qsizetype index, const StatedColumn& column) {
    std::vector<double> values;
    values.reserve(m_file.rowCount);
    Categories categories(column.categories);
    const auto ofText = [&](std::string_view text) {
        return column.isNumeric() ? numberIn({index, std::ssize(values), text})
                                  : categories.indexOf(text);
    };
    const auto ofDouble = [&](double value) {
        if (std::isnan(value))
            return kMissing;
        return column.isNumeric() && std::isfinite(value) ? value : ofText(formatExactly(value));
    };
    const auto cells = m_file.column(index);
    for (const auto& chunk : cells->chunks()) {
        if (chunk->type_id() == arrow::Type::DOUBLE)
            for (const auto cell : static_cast<const arrow::DoubleArray&>(*chunk))
                values.push_back(ofDouble(cell.value_or(kMissing)));
        else
            for (const auto cell : static_cast<const arrow::StringArray&>(*chunk))
                values.push_back(ofText(cell.value_or("")));
    }
    return values;
}

double ColumnReader::numberIn(const Cell& cell) {
    const auto number = WrittenNumber::read(cell.text, m_stated);
    if (!number) {
        if (!isMissing(cell.text))
            refuseNumber(cell);
        return kMissing;
    }
    if (number->mark != DecimalMark::Unknown) {
        Sightings& seen = number->mark == DecimalMark::Point ? m_points : m_commas;
        if (!number->isInDoubt)
            seen.isCertain = true;
        else if (!seen.firstInDoubt)
            seen.firstInDoubt = describe(cell);
    }
    return number->value;
}

void ColumnReader::Sightings::merge(const Sightings& later) {
    isCertain = isCertain || later.isCertain;
    if (!firstInDoubt)
        firstInDoubt = later.firstInDoubt;
}

void ColumnReader::merge(const ColumnReader& later) {
    m_points.merge(later.m_points);
    m_commas.merge(later.m_commas);
}

void ColumnReader::requireClearDecimalMarks() const {
    // Semicolons hint at a locale in which 1.234 is over a thousand.
    const bool meansPoint = !m_commas.isCertain && (m_points.isCertain || m_file.delimiter != ';');
    const bool meansComma = m_commas.isCertain && !m_points.isCertain;
    const std::optional<Message>& doubt = !meansComma && m_commas.firstInDoubt
                                              ? m_commas.firstInDoubt
                                          : !meansPoint ? m_points.firstInDoubt
                                                        : std::nullopt;
    if (doubt)
        throw InputError(Message::tr("%1, whose mark could separate decimals or thousands. Set the "
                                     "decimal mark to point or comma.")
                             .arg(*doubt),
                         kDecimalMark);
}

Message ColumnReader::describe(const Cell& cell) const {
    return Message::tr("Row %1 of %2 has '%3' in the column '%4'")
        .arg(m_file.rowNumber(cell.row))
        .arg(verbatim(m_file.header.source))
        .arg(verbatim(QString::fromUtf8(cell.text).trimmed().left(40)))
        .arg(verbatim(m_file.header.columns[cell.column]));
}

void ColumnReader::refuseNumber(const Cell& cell) const {
    if (WrittenNumber::read(cell.text, DecimalMark::Unknown))
        throw InputError(Message::tr("%1, which has another decimal mark. Correct the cell or this "
                                     "setting.")
                             .arg(describe(cell)),
                         kDecimalMark);
    throw InputError(Message::tr("%1, which is not a finite number. Correct the cell or leave it "
                                 "blank. A column of text belongs in dataset.categories.")
                         .arg(describe(cell)),
                     "dataset.bounds");
}

} // namespace pb
