#include "io/image_file.h"
#include "store/checkpoints.h"
#include "tests/data_support.h"
#include "tests/support.h"

namespace pb::tests {
namespace {

Pixels pixelsOf(const QString& path, int size) {
    return toPixels(readImage(path), size);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void listsClassFolders() {
        const Scratch data;
        for (const char* name : {"set/b/1.png", "set/b/deeper/2.JPG", "set/ä/1.bmp",
                                 "set/__MACOSX/b/1.png", "set/b/._1.png"})
            data.writeImage(name);
        data.write("set/b/Thumbs.db", "x");
        data.write("set/b/notes.txt", "x");
        QFile::link("..", data.filePath("set/b/deeper/loop"));

        const DataSource source = openData(data.path());
        QCOMPARE(source.catalogue.classes, (std::vector<std::string>{"b", "ä"}));
        QCOMPARE(source.catalogue.classCounts(), (std::vector<std::size_t>{2, 1}));
        VERIFY_CONTAINS(translated(source.notes.at(0)), "b/notes.txt");

        QFile::link("deeper", data.filePath("set/b/again"));
        VERIFY_CONTAINS(refusal([&] { openData(data.path()); }), "the same file");
        QFile::remove(data.filePath("set/b/again"));

        data.writeImage("set/b/0.png");
        QCOMPARE(openData(data.filePath("set")).catalogue.records.at(1).key,
                 source.catalogue.records.at(0).key);
    }

    void keepsTheDataSetsOwnSplits() {
        const Scratch data;
        for (const char* name : {"Train_set/a/1.png", "Train_set/b/1.png", "val/B/1.png",
                                 "test/b/1.png", "test/b/2.png"})
            data.writeImage(name);
        const Catalogue catalogue = openData(data.path()).catalogue;
        QCOMPARE(catalogue.classCounts(), (std::vector<std::size_t>{1, 4}));
        QCOMPARE(catalogue.indicesWith(Role::Validation).size(), 1);
        QCOMPARE(catalogue.indicesWith(Role::Test).size(), 2);

        data.writeImage("test/c/1.png");
        VERIFY_CONTAINS(refusal([&] { openData(data.path()); }),
                        "test/c is a class with no training images");
        VERIFY_CONTAINS(refusal([&] { openData(data.filePath("val")); }), "at least two");
    }

    void noticesEveryChangeToAHashedFile() {
        const Scratch data;
        QFile file(data.write("file", "0"));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QDateTime modified = file.fileTime(QFile::FileModificationTime);
        QTRY_VERIFY(FileStamp::of(file.fileName()));
        QSet<std::string> hashes = {hashOfFile(file.fileName())};
        for (const char* contents : {"1", "2", "3"}) {
            QVERIFY(file.seek(0) && file.write(contents) == 1);
            QVERIFY(file.setFileTime(modified, QFile::FileModificationTime));
            hashes << hashOfFile(file.fileName());
        }
        QTRY_VERIFY(FileStamp::of(file.fileName()));
        hashes << hashOfFile(file.fileName());
        QCOMPARE(hashes.size(), 4);
    }

    void decodesColourGreyAndDepth() {
        const Scratch data;
        QCOMPARE(pixelsOf(data.writeImage("colour.png", {10, 20, 30}), 1), (Pixels{10, 20, 30}));
        QCOMPARE(pixelsOf(data.writeImage("grey.png", {77, 77, 77}), 3), Pixels(9, 77));
        QFile::rename(data.filePath("grey.png"), data.filePath("misnamed.jpg"));
        QCOMPARE(pixelsOf(data.filePath("misnamed.jpg"), 1), Pixels{77});

        QImage deep(4, 4, QImage::Format_Grayscale16);
        std::fill_n(reinterpret_cast<quint16*>(deep.bits()), 16, 100 * 257);
        deep.save(data.filePath("deep.png"));
        QCOMPARE(pixelsOf(data.filePath("deep.png"), 2), Pixels(4, 100));
    }

    void namesDamagedImages() {
        const Scratch data;
        for (const char* name : {"whole.jpg", "whole.png"}) {
            const QByteArray bytes = readBytes(data.writeImage(name), 1 << 20);
            const QString cut = data.write(QString("cut_") + name,
                                           bytes.chopped(bytes.startsWith("\xFF") ? 4 : 24));
            VERIFY_CONTAINS(refusal([&] { pixelsOf(cut, 8); }), cut);
        }
        VERIFY_CONTAINS(refusal([&] { pixelsOf(data.write("empty.jpg", ""), 8); }), "empty.jpg");
    }

    void logsSurviveATornLine() {
        const Scratch scratch;
        const QString path = scratch.write("log", "{\"type\":\"first\"}\n{\"type\":\"tor");
        EventReader reader(path, Visibility::Public);
        QCOMPARE(reader.readNew().size(), 1);
        EventWriter(path, Access::Usual)
            .append(
                {.type = "note", .values = {{"x", 0.1}}, .message = Message::tr("%1!").arg("%1")});
        const std::vector<Event> events = reader.readNew();
        QCOMPARE(events.size(), 1);
        QCOMPARE(events[0].value("x"), 0.1);
        QCOMPARE(events[0].message.pattern(), "%1!");
        QCOMPARE(events[0].message.text(), "%1!");
        QVERIFY(reader.readNew().empty());
    }

    void runsNeverShareAFolder() {
        const Scratch scratch;
        const RunSummary run{.name = "../a b"};
        const RunFolder first = RunFolder::createUnder(scratch.path(), run, "");
        QCOMPARE_NE(RunFolder::createUnder(scratch.path(), run, "").path(), first.path());
        QCOMPARE(RunFolder::find(scratch.path()).size(), 2);
        VERIFY_CONTAINS(refusal([&] { RunFolder::create(first.path(), run, ""); }),
                        "already holds a run");
        scratch.write("mine/config.yaml", "precious");
        VERIFY_CONTAINS(refusal([&] { RunFolder::create(scratch.filePath("mine"), run, ""); }),
                        "overwrite");
    }

    void aRunThatNobodyHoldsIsInterrupted() {
        const Scratch scratch;
        const RunFolder folder = RunFolder::createUnder(scratch.path(), {.name = "a"}, "");
        auto lock = folder.lock();
        folder.setStatus(Status::Running);
        QCOMPARE(folder.summary().status, Status::Running);
        VERIFY_CONTAINS(refusal([&] { std::ignore = folder.lock(); }), "Another process");
        lock.reset();
        QCOMPARE(folder.summary().status, Status::Interrupted);
    }

    void opensARunOfFormatOne() {
        const RunFolder folder = RunFolder::open(SOURCE_FOLDER "/tests/fixtures/run-format-1");
        const RunSummary run = folder.summary();
        QCOMPARE(run.status, Status::Completed);
        QCOMPARE(run.privacy.summary().text(), "ε ≤ 3, δ = 1e-5");
        QCOMPARE(run.result("steps"), 4.0);
        QCOMPARE(readLedgers(folder).at(0).at(0).count, 4);
        QCOMPARE(folder.result(true).at("data").at("class_counts").size(), 4);
        QCOMPARE(folder.reader(Visibility::Private).readNew().size(), 2);
        QVERIFY(Experiment::read(Document::open(folder.configurationFile())).problems.empty());
    }

    void refusesDamagedAndLaterRuns() {
        const Scratch scratch;
        scratch.write("run.json", R"({"format_version": 2})");
        VERIFY_CONTAINS(refusal([&] { RunFolder::open(scratch.path()); }), "later PrivacyBench");
        scratch.write("run.json", R"({"format_version": 1})");
        const RunFolder folder = RunFolder::open(scratch.path());
        VERIFY_CONTAINS(refusal([&] { std::ignore = folder.summary(); }), "run.json is damaged");
        VERIFY_CONTAINS(refusal([&] { readLedgers(folder); }), "unknown");
        const QByteArray header =
            R"({"t":{"dtype":"F32","shape":[4000000000],"data_offsets":[0,4]}})";
        scratch.write("private/checkpoint.safetensors",
                      static_cast<char>(header.size()) + QByteArray(7, 0) + header + "1234");
        VERIFY_CONTAINS(refusal([&] { readCheckpoint(folder); }), "cut short");
    }
};

std::unique_ptr<QObject> filesSuite() {
    return std::make_unique<FilesTest>();
}

} // namespace pb::tests

#include "files_test.moc"
