#include "tests/data_support.h"
#include "tests/support.h"

#include <QStringEncoder>
#include <set>

namespace pb::tests {
namespace {

/// Five images, and a label table to go with them.
class Download : public Scratch {
public:
    Download() {
        for (const char* name : {"a.png", "b.JPG", "part 2/c.png", "part 2/dä.png", "unlisted.png"})
            writeImage(QString("images/") + name);
    }

    [[nodiscard]] DataSource open(const QByteArray& table,
                                  const QStringList& overrides = {}) const {
        return openData(filePath("images"),
                        overrides + QStringList{"labels=" + write("labels.csv", table)});
    }
};

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsTablesAsPeopleSaveThem_data() {
        const QString clean = "id,age,dx\na,50,ill\nb,61,well\nc,72,ill\ndä,43,ill\ngone,1,well\n";
        const auto changed = [&](const char* from, const char* to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("semicolons") << changed(",", ";").replace("50", "50,5");
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("spaces") << changed(",", " , ");
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + changed("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("title") << "Study 7, second visit\n\n" + clean.toUtf8();
        QTest::newRow("spreadsheet title") << "sep=,\nStudy 7,,\n,,\n" + clean.toUtf8();
        QTest::newRow("empty rows") << changed("\n", "\n\n,,\n  \n");
        QTest::newRow("letter case")
            << changed("id,age,dx", "ID,Age,DX").replace("c,72,ill", "C,72,ILL");
        QTest::newRow("spelling") << changed("50,ill", "50,ill.").replace("72,ill", "72,ｉｌｌ");
        QTest::newRow("quotes") << changed("61", "\"6,\n1\"");
        QTest::newRow("suffixes and paths")
            << changed("b,", "b.jpg,").replace("c,72", "images\\part 2\\c.png,72");
        QTest::newRow("repeated row") << clean.toUtf8() + "a,50,ill";
        QTest::newRow("pandas") << QByteArray(
            ",file,finding\n0,a,ill\n1,b,well\n2,c,ill\n3,dä,ill\n4,gone,well");
        QTest::newRow("one-hot") << QByteArray("image,well,ill,UNK\na,0.0,1.0,0.0\nb,1.0,0.0,0."
                                               "0\nc,0,1,0\ndä,FALSE,TRUE,\ngone,0,0,1");
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(QByteArray, table);
        const DataSource source = Download().open(table);
        QCOMPARE(classCounts(source), "ill 3, well 1");
        QCOMPARE(source.catalogue.records.at(1).label, 1);
        QCOMPARE(source.notes.size(), 3);
        QCOMPARE(source.notes[0].text(), "Rows of the label table with no image: 1.");
        QCOMPARE(source.notes[1].text(),
                 "Images with no row in the label table, and that are not used: 1.");
    }

    void namesWhatIsAmbiguousAndWhatSettlesIt_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QStringList>("remedy");
        const auto row = [](const char* name, const char* table, const char* message,
                            const QStringList& remedy) {
            QTest::newRow(name) << QByteArray(table) << message << remedy;
        };
        row("label", "id,grade,sex\na,x,f\nb,y,f",
            "dataset.label_column: .* Name one of: grade, sex", {"label_column=Grade"});
        row("flags beside others", "id,grade,f,m\na,x,1,0\nb,y,0,1", "Name one of: grade, f, m",
            {"label_column=grade"});
        row("id", "left,right,dx\na,c,x\nb,a,y", "dataset.id_column: .* left, right",
            {"id_column=left"});
        row("patients", "image,patient_id\na,x\nb,y", "Name one of: patient_id",
            {"label_column=patient_id"});
        row("separator", "id;dx,note\na;x,1\nb;y,2", "dataset.delimiter: .* ',' or by ';'",
            {"delimiter=;"});
        row("no header", "a,x\nb,y", "dataset.header_row", {"header_row=0"});
        row("full title", "by,Ann,2024\nid,age,dx\na,1,x\nb,2,y", "Name one of: Ann, 2024",
            {"header_row=2"});
        row("one-hot beside others", "id,age,p,q\na,7,1,0\nb,8,0,1", "list their columns",
            {"label_column=p, q"});
        row("two classes at once", "id,p,q\na,1,1\nb,0,1", "'a,1,1' must have one 1",
            {"label_column=p"});
        row("unknown split", "id,dx,split\na,x,train\nb,y,extra", "The split 'extra'", {});
        row("conflict", "id,dx\na,x\na.png,y\nb,y", "two rows that differ", {});
        row("ragged", "id,dx\na,x\nb,y\nc,x,oops", "'c,x,oops' does not have 2 cells", {});
        row("other images", "id,dx\nq,x\nr,y", "No column .* names an image", {});
        row("one class", "id,dx\na,x\nb,NA", "1 different values", {});
        row("empty", "", "not a table", {});
    }

    void namesWhatIsAmbiguousAndWhatSettlesIt() {
        QFETCH(QByteArray, table);
        QFETCH(QString, message);
        QFETCH(QStringList, remedy);
        const Download download;
        VERIFY_CONTAINS(refusal([&] { std::ignore = download.open(table); }),
                        QRegularExpression(message));
        if (!remedy.isEmpty())
            QCOMPARE(download.open(table, remedy).catalogue.classCounts(),
                     (std::vector<std::size_t>{1, 1}));
    }

    void aColumnCanGiveTheSplit() {
        const DataSource source = Download().open("id,Split,grade\na,train,x\nb,Test,y\nc,train,y");
        QCOMPARE(source.catalogue.indicesWith(Role::Test), std::vector<std::size_t>{1});
    }

    void numberedImagesAreNotMistakenForRows() {
        const Scratch scratch;
        for (const char* name : {"test/0.png", "test/1.png", "test/2.png"})
            scratch.writeImage(name);
        const auto open = [&](const QByteArray& table) {
            return openData(scratch.filePath("test"), {"labels=" + scratch.write("t.csv", table)});
        };
        QCOMPARE(open(",image,dx\n0,1,x\n1,0,y\n2,9,x").catalogue.records.at(0).label, 1);
        VERIFY_CONTAINS(refusal([&] { open("row,image,dx\n0,1,x\n1,0,y\n2,9,x"); }),
                        "Name one of: row, image");
        VERIFY_CONTAINS(refusal([&] { open("image,dx\ntrain/0.png,x\ntrain/1.png,y"); }),
                        "names an image");
    }

    void patientsStayWhole() {
        const Scratch scratch;
        QByteArray table = "id,dx,patient,site\n";
        for (int image = 0; image < 120; ++image) {
            scratch.writeImage(QString("images/%1.png").arg(image));
            table += QString("%1,%2,%3,%4\n")
                         .arg(image)
                         .arg(image / 60)
                         .arg((image % 2 == 0 ? "p" : "P") + QString::number(image / 4))
                         .arg(image / 4 % 5)
                         .toUtf8();
        }
        const QStringList grouped = {"labels=" + scratch.write("labels.csv", table),
                                     "group_column=patient", "test_split=0.2",
                                     "validation_split=0.25", "federated.enabled=true"};
        for (const auto& [extra, clients] :
             {std::pair("federated.alpha=1", 3), {"client_column=site", 5}}) {
            const Plan plan = planData(scratch.filePath("images"), grouped + QStringList{extra});
            std::set<std::tuple<std::uint64_t, Role, int>> places;
            for (const Record& record : plan.data.catalogue.records)
                places.emplace(record.group, record.role, record.client);
            QCOMPARE(places.size(), 30);
            QCOMPARE(plan.data.catalogue.indicesWith(Role::Test).size(), 24);
            QCOMPARE(plan.metadata.nominalUnits, 72);
            QCOMPARE(plan.metadata.clientSizes.size(), clients);
        }
        VERIFY_CONTAINS(refusal([&] {
                            planData(scratch.filePath("images"),
                                     grouped + QStringList{"group_column=dx", "label_column=dx",
                                                           "client_column=site"});
                        }),
                        "more than one client");
        VERIFY_CONTAINS(refusal([&] {
                            planData(scratch.filePath("images"),
                                     grouped + QStringList{"label_column=id"});
                        }),
                        "cannot be their classes");
    }

    void aPatientCannotStraddleTheDataSetsOwnSplits() {
        const Scratch scratch;
        for (const char* name :
             {"figure.png", "set/train/a.png", "set/train/b.png", "set/test/c.png"})
            scratch.writeImage(name);
        const QString table = scratch.write("labels.csv", "id,dx,patient\na,x,1\nb,y,2\nc,y,2");
        VERIFY_CONTAINS(
            refusal([&] { planData(scratch.path(), {"labels=" + table, "group_column=patient"}); }),
            "more than one of the data's own splits");
    }
};

std::unique_ptr<QObject> tablesSuite() {
    return std::make_unique<TablesTest>();
}

} // namespace pb::tests

#include "tables_test.moc"
