#include "io/arrow_support.h"
#include "io/data_source.h"
#include "io/regression_source.h"
#include "io/written_number.h"
#include "regression/linear_algebra.h"
#include "tests/support.h"

#undef signals // Qt's macro is the name of a parameter in Arrow

#include <QStringEncoder>
#include <arrow/csv/reader.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>
#include <set>

namespace pb::tests {
namespace {

/// price = 100 + 2·size − 10·age, and 50 more in the city.
constexpr auto kHouses = "id,size,age,area,price\n"
                         "a,50.5,1,city,241\n"
                         "b,80,2.5,village,235\n"
                         "c,120,0,city,390\n"
                         "d,65.25,7,village,160.5\n"
                         "e,90,4,city,290\n"
                         "f,30,9,village,70\n"
                         "g,1200,3,city,2520\n"
                         "h,45,6,village,130\n";

/// Each of `overrides` is "key=value" without "dataset."; no value unsets the key.
Settings settingsWith(const QStringList& overrides) {
    SettingSpecs specs = DataSource::settings();
    std::ranges::copy(RegressionSource::settings(), std::back_inserter(specs));
    Settings settings;
    for (const SettingSpec& spec : specs)
        settings.set(spec.key, spec.fallback);
    for (const QString& line : overrides) {
        const std::string key = "dataset." + line.section('=', 0, 0).toStdString();
        const std::string text = line.section('=', 1).toStdString();
        const SettingSpec& spec = *std::ranges::find(specs, key, &SettingSpec::key);
        settings.set(key, text.empty() ? Value() : spec.parse(text));
    }
    return settings;
}

QStringList describeHouses(const QString& path) {
    return {"data_path=" + path, "target_column=price",
            R"(bounds={"size":[0,2000],"price":[0,3000],"age":{"lower":0,"upper":"1e1"}})",
            R"(categories={"area":["city","village"]})"};
}

RegressionSource openWith(const QStringList& overrides) {
    Task task = Task::quiet();
    return RegressionSource::open(settingsWith(overrides), task);
}

RegressionSource openTable(const QByteArray& table, const QStringList& overrides = {}) {
    const Scratch folder;
    return openWith(describeHouses(folder.write("houses.data", table)) + overrides);
}

QByteArray changed(const char* from, const char* to) {
    return QByteArray(kHouses).replace(from, to);
}

QByteArray headless() {
    return changed("id,size,age,area,price\n", "");
}

QByteArray inGerman() {
    return changed(",", ";").replace('.', ',');
}

/// The stored rows of all parts together.
std::multiset<std::vector<double>> rowsIn(const RegressionInstance& instance) {
    std::multiset<std::vector<double>> rows;
    for (const auto& part : {instance.training, instance.validation, instance.test})
        for (std::size_t index = 0; part && index < part->unitCount(); ++index)
            rows.emplace(part->row(index).begin(), part->row(index).end());
    return rows;
}

QByteArray asParquet(const QByteArray& csv, const std::shared_ptr<arrow::DataType>& typeOfAge) {
    auto converting = arrow::csv::ConvertOptions::Defaults();
    converting.auto_dict_encode = true;
    converting.column_types["age"] = typeOfAge;
    const auto input = std::make_shared<arrow::io::BufferReader>(
        std::make_shared<arrow::Buffer>(std::string_view(csv)));
    const auto reader =
        valueOf(arrow::csv::TableReader::Make(arrow::io::default_io_context(), input,
                                              arrow::csv::ReadOptions::Defaults(),
                                              arrow::csv::ParseOptions::Defaults(), converting),
                {});
    const auto output = valueOf(arrow::io::BufferOutputStream::Create(), {});
    PARQUET_THROW_NOT_OK(parquet::arrow::WriteTable(
        *valueOf(reader->Read(), {}), arrow::default_memory_pool(), output, 3,
        parquet::default_writer_properties(),
        parquet::ArrowWriterProperties::Builder().store_schema()->build()));
    return QByteArray::fromStdString(valueOf(output->Finish(), {})->ToString());
}

QString notesOf(const RegressionSource& source) {
    return qs(Message::join(source.notes, "\n").text());
}

} // namespace

class RegressionTablesTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheEquationInTheUsersUnits() {
        const RegressionSource source = openTable(kHouses);
        QCOMPARE(source.name, "houses");
        QCOMPARE(source.metadata.dimension, 5);
        QCOMPARE(source.metadata.featureRadius, 2.0);
        const RegressionInstance instance = source.instance(0);
        LinearModel model(leastSquares(*instance.training).value_or(std::vector<double>()));
        const auto [slopes, intercept] = source.equationOf(model);
        QCOMPARE(slopes.size(), 4);
        QCOMPARE(slopes[0].first + slopes[1].first + slopes[2].first, "sizeagearea=city");
        QCOMPARE_LT(std::abs(slopes[0].second - 2) + std::abs(slopes[1].second + 10), 1e-9);
        QCOMPARE_LT(std::abs(intercept + slopes[2].second - 150), 1e-9);
        QCOMPARE_LT(std::abs(intercept + slopes[3].second - 100), 1e-9);
        model.coefficients[0] += 3.0 / 1500; // every price is then off by 3
        QCOMPARE_LT(std::abs(instance.errorOn(*instance.validation, model) - 9), 1e-9);
    }

    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QStringList>("overrides");
        const auto row = [](const char* name, const QByteArray& table,
                            const QStringList& overrides = {}) {
            QTest::newRow(name) << table << overrides;
        };
        const QString names = "column_names=id, size, age, area, price";
        row("tabs", changed(",", "\t"));
        row("padding", changed(",", " , "));
        row("aligned", changed(",", "  \t ").replace("\n", "\n "), {"delimiter=spaces"});
        row("decimal commas", inGerman());
        row("quoted decimal comma", changed("50.5", "\"50,5\""));
        row("thousands", changed("1200", "\"1,200.0\"").replace("2520", "2\u202f520"));
        row("stated point", changed("1200", "\"1,200\""), {"decimal_mark=point"});
        row("stated comma", inGerman().replace("1200", "1.200"), {"decimal_mark=comma"});
        row("Windows", "\xEF\xBB\xBF" + changed("\n", "\r\n"));
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16,
                                     QStringEncoder::Flag::WriteBom)(QString(kHouses)));
        row("letter case", QByteArray(kHouses).toUpper());
        row("empty rows", changed("\n", "\n\n,,,,\n  \n"));
        row("title", QByteArray("Sales, second quarter\n\n") + kHouses);
        row("stated header", QByteArray("a,b,c,d,e\n") + kHouses, {"header_row=2"});
        row("named columns", headless(), {names});
        row("named columns with a header", kHouses, {names});
        const QStringList numbered{"target_column=5", R"(categories={"4":["city","village"]})",
                                   R"(bounds={"2":[0,2000],"3":[0,10],"5":[0,3000]})"};
        row("numbered columns", headless(), numbered);
        row("numbered columns with a header", kHouses, numbered);
        row("numbered columns under pandas' header", "0,1,2,3,4\n" + headless(), numbered);
        row("coded categories", changed("city", "1.0").replace("village", "TRUE"),
            {R"(categories={"area":[1,true]})"});
        row("a category that looks missing", changed("city", "None"),
            {R"(categories={"area":["none","village"]})"});
        row("rows with no target", changed("\nb", "\nx,1,1,city,\ny,2,2,city,NA\nb"));
        row("Parquet", asParquet(kHouses, arrow::float32()));
        row("Parquet decimals", asParquet(kHouses, arrow::decimal128(5, 3)));
        row("Parquet text and nulls",
            asParquet(kHouses + QByteArray("x,1,1,city,\n"), arrow::utf8()));
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(QByteArray, table);
        QFETCH(QStringList, overrides);
        const RegressionSource clean = openTable(kHouses);
        const RegressionSource source = openTable(table, overrides);
        QVERIFY(std::ranges::equal(source.instance(1).training->values(),
                                   clean.instance(1).training->values()));
        QCOMPARE(source.contentHash, clean.contentHash);
    }

    void readsNumbersAsPeopleWriteThem_data() {
        QTest::addColumn<double>("value");
        for (const char* text : {"-1234.5", "−1234,5", "-1,234.5", "-1.234,5", "-1 234,5",
                                 "-1’234.5", " -1.2345E+3 ", "-1,2345e3"})
            QTest::newRow(text) << -1234.5;
        QTest::newRow("+1,234,567") << 1234567.0;
        QTest::newRow("0,125") << 0.125;
        for (const char* text :
             {"1,23,4", "12 34", "1.2.3", "1,234.5,6", "5%", "inf", "1e999", "-"})
            QTest::newRow(text) << qQNaN();
    }

    void readsNumbersAsPeopleWriteThem() {
        QFETCH(double, value);
        const auto number = WrittenNumber::read(QTest::currentDataTag(), DecimalMark::Unknown);
        QCOMPARE(number ? number->value : qQNaN(), value);
        QVERIFY(!number || !number->isInDoubt);
    }

    void treatsEachCellByItself() {
        const RegressionSource source =
            openTable("size,age,area,price,note\n-5,NA,town,1500,x\n500,1e300,,750,y\n"
                      "?,2.5,CITY ,3000,z\n1,1,city,,w\n");
        const std::multiset<std::vector<double>> expected{
            {1, -1, 0, 0, 0, 0}, {1, -0.5, 1, 0, 0, -0.5}, {1, 0, -0.5, 1, 0, 1}};
        QCOMPARE(rowsIn(source.instance(0)), expected);
        QCOMPARE(notesOf(source),
                 "These columns have no bounds or categories, and are not used: note.\n"
                 "Rows with no target, which are not used: 1.\n"
                 "Values outside their bounds, which are clamped: size 1, age 1.\n"
                 "Missing values, which take the middle of their bounds: size 1, age 1.\n"
                 "Cells in none of their column's categories: area 2.");
        QCOMPARE(source.metadata.featureRadius, openTable(kHouses).metadata.featureRadius);
    }

    void narrowBoundsDoNotFlatterTheError() {
        const RegressionInstance instance =
            openTable("size,age,area,price\n1,1,city,6000\n1,1,city,6000\n").instance(0);
        QCOMPARE(instance.training->row(0).back(), 1.0);
        QCOMPARE(instance.errorOn(*instance.validation, LinearModel({1, 0, 0, 0, 0})), 9e6);
    }

    void splitsEvenlyByTheSeed() {
        const RegressionSource source =
            openTable(kHouses, {"test_split=0.25", "validation_split=0.5"});
        QCOMPARE(source.metadata.nominalUnits, 3);
        QCOMPARE(source.validationCount, 3);
        QCOMPARE(source.testCount, 2);
        const auto all = rowsIn(openTable(kHouses).instance(0));
        std::map<double, int> timesTested;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            const RegressionInstance instance = source.instance(seed);
            QCOMPARE(rowsIn(instance), all);
            QCOMPARE(instance.training->unitCount(), 3);
            ++timesTested[instance.test->row(0).back()];
            ++timesTested[instance.test->row(1).back()];
        }
        QCOMPARE(timesTested.size(), 8);
        for (const auto& [target, count] : timesTested)
            QCOMPARE_LT(std::abs(count - 500), 80);
        QCOMPARE_NE(source.contentHash, openTable(kHouses).contentHash);
        QCOMPARE_NE(openTable(changed("241", "242")).contentHash, openTable(kHouses).contentHash);
    }

    void readsALargeTableLikeASmallOne_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("Windows") << QByteArray("\n") << QByteArray("\r\n");
        QTest::newRow("old Mac") << QByteArray("\n") << QByteArray("\r");
        QTest::newRow("lines in cells") << QByteArray("\nc,") << QByteArray("\n\"c\n\n\n,\",");
        QTest::newRow("short blank rows") << QByteArray("\nc,") << QByteArray("\n,\nc,");
    }

    void readsALargeTableLikeASmallOne() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QByteArray table = kHouses + headless().repeated(30'000); // enough for threads
        const std::string clean = openTable(table).contentHash;
        QCOMPARE(openTable(table.replace(from, to)).contentHash, clean);
    }

    void sharesATableOnlyWhileItIsTheSame() {
        const Scratch folder;
        const QString path = folder.write("houses.csv", kHouses);
        const auto hashWith = [&](const QStringList& overrides) {
            return openWith(describeHouses(path) + overrides).contentHash;
        };
        QTRY_VERIFY(FileStamp::of(path));
        const RegressionSource held = openWith(describeHouses(path));
        QCOMPARE(hashWith({"split_seed=3"}), held.contentHash);
        QCOMPARE_NE(hashWith({"target_column=size"}), held.contentHash);
        QCOMPARE_NE(hashWith({"test_split=0.25"}), held.contentHash);
        folder.write("houses.csv", changed("241", "242"));
        QTRY_VERIFY(FileStamp::of(path));
        QCOMPARE_NE(hashWith({}), held.contentHash);
    }

    void refusesBadTables_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("override");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* name, const QByteArray& table, const char* pattern,
                            const char* override = "name=") {
            QTest::newRow(name) << table << override << pattern;
        };
        row("text", changed("120,", "big,"), "Row 4 of .* 'big' in the column 'size'.* blank");
        row("row number", "Sales\n\n" + changed("\nb", "\n\n \n,,,,\nb").replace("390", "inf"),
            "Row 9 of .* 'inf' in the column 'price'");
        row("Parquet text", asParquet(changed(",7,", ",old,"), arrow::utf8()), "Row 4 of .* 'old'");
        row("missing column", changed("age", "years"),
            "bounds: .* 'age'. Its columns are: id, size");
        row("repeated column", changed("id", "size"), "one column 'size'");
        row("stated twice", kHouses, "'SIZE' is given twice", R"(categories={"SIZE":[1]})");
        row("no header", headless(), "column_names: .* does not look like a header");
        row("too few names", headless(), "5 columns, but there are 2", "column_names=a,b");
        row("1,200", changed("1200", "\"1,200\""), "decimal_mark: Row 8 .* '1,200'");
        row("1.200", inGerman().replace("1200", "1.200"), "decimal_mark: Row 8 .* '1.200'");
        row("1.200 alone", "size;age;area;price\n1.200;1;city;5\n9;1;city;5",
            "decimal_mark: Row 2");
        row("wrong mark", kHouses, "decimal_mark: Row 2 .* '50.5'", "decimal_mark=comma");
        row("ragged", changed(",390", ""), "does not have 5 cells");
        row("header alone", "size,age,area,price\n", "Rows with a target: 0");
        row("nothing left", kHouses, "none to train on", "test_split=0.95");
        row("prose", "a, b\nc, d\ne, f, g, h, i, j\n", "does not start like a table");
        row("totals", kHouses + QByteArray("Total,1680.75,,,4036.5\n,,,,\n"),
            "Row 10 starts with 'Total'");
        row("empty", "", "is not a table");
        row("cut Parquet", asParquet(kHouses, arrow::float64()).left(300), "cannot be read");
        row("folder", kHouses, "is a folder", "data_path=/");
    }

    void refusesBadTables() {
        QFETCH(QByteArray, table);
        QFETCH(QString, override);
        QFETCH(QString, pattern);
        VERIFY_CONTAINS(refusal([&] { openTable(table, {override}); }),
                        QRegularExpression(pattern));
    }

    void refusesATableThatWouldNotFit() {
        QStringList codes;
        while (codes.size() < 996)
            codes << QString::number(codes.size());
        const QByteArray table = kHouses + QByteArray("x,1,1,city,1\n").repeated(125'000);
        const QString categories = R"(categories={"area":[)" + codes.join(',');
        VERIFY_CONTAINS(refusal([&] { openTable(table, {categories + "]}"}); }),
                        "With 999 features the limit is 125000 rows");
        VERIFY_CONTAINS(refusal([&] { openTable(table, {categories + ",-1,-2]}"}); }),
                        "1001 features, and the limit is 1000");
    }

    void checksSettingsWithoutTheFile_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const QStringList& overrides, const char* pattern) {
            QTest::newRow(qPrintable(overrides.join(' '))) << overrides << pattern;
        };
        row({"name=anything"}, "^$");
        row({"target_column=PRICE"}, "^$");
        row({"target_column=", "bounds="}, "target_column: Name.*bounds: Give");
        row({"target_column=area"}, "target must be a number");
        row({"bounds=[0,1]"}, "bounds: Give a list for each");
        row({R"(bounds={"a":[2,1],"b":[0,".inf"],"c":5,"d":[1,1]})"}, "'a'.*'b'.*'c'.*'d'");
        row({R"(bounds={"price":[0,1]})", "categories="}, "nothing to predict from");
        row({R"(categories={"a":[],"b":"x","c":["X","x"]})"}, "'a'.*'b'.*'x' twice");
        row({R"(categories={"age":[1]})"}, "'age' is given twice");
        row({"delimiter=comma"}, "delimiter: Give one character");
        row({"data_path=", "name=phantoms"}, "name: .* Use gaussian_covariates_and_noise");
        row({"data_path=", "dim=1000", "n_samples=1000000"}, "n_samples: .* the limit is");
    }

    void checksSettingsWithoutTheFile() {
        QFETCH(QStringList, overrides);
        QFETCH(QString, pattern);
        std::vector<Problem> problems;
        RegressionSource::check(settingsWith(describeHouses("absent.csv") + overrides), problems);
        QString text;
        for (const Problem& problem : problems)
            text += qs(problem.describe().text());
        VERIFY_CONTAINS(text, QRegularExpression(pattern));
    }

    void opensTheGenerator() {
        const RegressionSource source =
            openWith({"name=Gaussian_Covariates_And_Noise", "dim=3", "n_samples=40"});
        const RegressionInstance instance = source.instance(2);
        QVERIFY(source.isSynthetic && instance.truth);
        QCOMPARE(instance.training->values().size(), 40 * 4);
        QCOMPARE(instance.test->unitCount(), source.testCount);
        QCOMPARE(source.equationOf(LinearModel({4, 5, 6})).coefficients.back(),
                 (std::pair<std::string, double>("x3", 6)));
        QCOMPARE_NE(source.contentHash, openWith({"dim=3", "n_samples=41"}).contentHash);
    }
};

std::unique_ptr<QObject> regressionTablesSuite() {
    return std::make_unique<RegressionTablesTest>();
}

} // namespace pb::tests

#include "regression_tables_test.moc"
