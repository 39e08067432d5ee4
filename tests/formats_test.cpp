#include "io/cache.h"
#include "io/dicom_file.h"
#include "tests/data_support.h"
#include "tests/support.h"

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <zip.h>

namespace pb::tests {
namespace {

QByteArray npy(const QByteArray& type, const QByteArray& shape, const QByteArray& data) {
    const QByteArray header =
        "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + shape + "), }\n";
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header +
           data;
}

QString writeZip(const QString& path, const std::map<QByteArray, QByteArray>& files) {
    zip_t* archive = zip_open(path.toUtf8(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0),
                     0);
    zip_close(archive);
    return path;
}

/// A 2 × 2 CT slice of −1000, 0, 40 and 1000 Hounsfield units.
void writeSlice(const QString& path, const char* patient, const char* photometry = "MONOCHROME2",
                Uint16 claimedSide = 2) {
    DcmFileFormat file;
    DcmDataset& tags = *file.getDataset();
    for (const auto& [tag, text] :
         {std::pair<DcmTagKey, const char*>(DCM_SOPClassUID, UID_CTImageStorage),
          {DCM_SOPInstanceUID, "1.2.3"},
          {DCM_PatientID, patient},
          {DCM_PhotometricInterpretation, photometry},
          {DCM_RescaleIntercept, "-1000"},
          {DCM_RescaleSlope, "1"}})
        tags.putAndInsertString(tag, text);
    for (const auto& [tag, number] : {std::pair<DcmTagKey, Uint16>(DCM_Rows, claimedSide),
                                      {DCM_Columns, claimedSide},
                                      {DCM_SamplesPerPixel, 1},
                                      {DCM_BitsAllocated, 16},
                                      {DCM_BitsStored, 16},
                                      {DCM_HighBit, 15},
                                      {DCM_PixelRepresentation, 0}})
        tags.putAndInsertUint16(tag, number);
    tags.putAndInsertUint16Array(DCM_PixelData, std::array<Uint16, 4>{0, 1000, 1040, 2000}.data(),
                                 4);
    file.saveFile(path.toUtf8().constData(), EXS_LittleEndianExplicit);
}

bool isNear(const Pixels& found, const std::vector<int>& expected) {
    return std::ranges::equal(found, expected, [](int a, int b) { return std::abs(a - b) <= 1; });
}

ImageSet load(const DataSource& source, int size) {
    Task task = Task::quiet();
    return source.load(size, task);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { cache::clear(); }

    void holdsNoParquetShardOpen() {
        const Scratch scratch;
        for (int shard = 0; shard < 30; ++shard)
            scratch.write(QString("%1.parquet").arg(shard), hubParquet({0, 1}, {7, 7}));
        const auto openFiles = [] { return QDir("/proc/self/fd").count(); };
        const qsizetype before = openFiles();
        const DataSource source = openData(scratch.path());
        QCOMPARE_LT(openFiles(), before + 10);
        QCOMPARE(load(source, 8).images.at(59).front(), 10);
    }

    void readsParquet() {
        const Scratch scratch;
        scratch.write("data/train-00000-of-00002.parquet",
                      hubParquet({0, 1, 1, -1, 1}, {7, 7, 8, 8, 9}));
        scratch.write("data/test-00000-of-00001.parquet", hubParquet({1}, {7}));
        VERIFY_CONTAINS(refusal([&] { openData(scratch.path()); }), "Download them all");
        const QString last =
            scratch.write("data/train-00001-of-00002.parquet", hubParquet({0}, {9}));

        const DataSource source =
            openData(scratch.path(), {"client_column=center", "federated.enabled=true"});
        QCOMPARE(classCounts(source), "well 2, ill 4");
        QCOMPARE(source.catalogue.indicesWith(Role::Test), std::vector<std::size_t>{0});
        QCOMPARE(source.catalogue.records.at(4).client, 2);
        const ImageSet loaded = load(source, 8);
        QCOMPARE(loaded.images.at(4).front(), 40);
        QCOMPARE(loaded.catalogue.records.at(1).key,
                 loaded.catalogue.records.at(5).key); // one image, two places

        scratch.write("data/train-00001-of-00002.parquet", readBytes(last, 1 << 20).chopped(9));
        VERIFY_CONTAINS(refusal([&] { openData(last); }), last);
    }

    void readsMedMnist() {
        const Scratch scratch;
        QByteArray pixels;
        QByteArray labels;
        for (int image = 0; image < 250; ++image) {
            pixels += QByteArray(4, static_cast<char>(image));
            labels += static_cast<char>(image % 12);
        }
        std::map<QByteArray, QByteArray> files = {
            {"train_images.npy", npy("|u1", "250, 2, 2", pixels)},
            {"train_labels.npy", npy("|u1", "250, 1", labels)},
            {"test_images.npy", npy("|u1", "1, 1, 1, 3", "abc")},
            {"test_labels.npy", npy("<i8", "1,", QByteArray(8, 0).replace(0, 1, "\x0b"))}};
        const DataSource source = openData(writeZip(scratch.filePath("set.npz"), files));
        QCOMPARE(source.catalogue.classes.at(10), "10");
        QCOMPARE(source.catalogue.records.back().label, 11);
        QCOMPARE(source.catalogue.records.back().role, Role::Test);
        QCOMPARE(source.read(250, 1), (Pixels{'a', 'b', 'c'}));
        for (const std::uint8_t image : {249, 130, 70, 3, 200}) // backwards too
            QCOMPARE(source.read(image, 2), Pixels(4, image));

        const QByteArray archive = readBytes(scratch.filePath("set.npz"), 1 << 20);
        const QByteArray checksum = archive.mid(14, 4); // of the first file
        const QString altered =
            scratch.write("altered.npz", QByteArray(archive).replace(checksum, "1234"));
        VERIFY_CONTAINS(refusal([&] { load(openData(altered), 8); }), "damaged");

        files["test_labels.npy"] = npy("|u1", "1, 14", QByteArray(14, 0));
        VERIFY_CONTAINS(refusal([&] { openData(writeZip(scratch.filePath("multi.npz"), files)); }),
                        "Multi-label");
        VERIFY_CONTAINS(
            refusal([&] { openData(writeZip(scratch.filePath("other.npz"), {{"x.npy", "x"}})); }),
            "no train_images.npy");
        VERIFY_CONTAINS(refusal([&] { openData(scratch.write("cut.npz", "PK")); }), "not a whole");
    }

    void refusesClaimsPastTheLimits() {
        const Scratch scratch;
        const auto refusalOf = [&](const QByteArray& images) {
            return refusal([&] {
                openData(writeZip(scratch.filePath("set.npz"), {{"train_images.npy", images}}));
            });
        };
        VERIFY_CONTAINS(refusalOf(npy("|u1", "2000001, 1, 1", {})), "over 2000000 records");
        VERIFY_CONTAINS(refusalOf(npy("|u1", "1, 8193, 1", {})), "at most 8192 pixels");
        VERIFY_CONTAINS(refusalOf(npy("|u1", "64, 8192, 8192, 3", {})), "damaged");
        VERIFY_CONTAINS(refusalOf(QByteArray("\x93NUMPY\x02\0\0\0\1\0", 12)), "65535 bytes");

        writeSlice(scratch.filePath("1.dcm"), "PATIENT-1", "MONOCHROME2", 8193);
        VERIFY_CONTAINS(refusal([&] { readDicom(scratch.filePath("1.dcm"), {}); }), "8193 × 8193");
    }

    void readsDicomWithAStatedWindow() {
        const Scratch scratch;
        writeSlice(scratch.prepare("a/1.dcm"), "PATIENT-1");
        writeSlice(scratch.prepare("a/1.2.840.5"), "PATIENT-1", "MONOCHROME1");
        writeSlice(scratch.prepare("b/IM0001"), "PATIENT-2");

        const DataSource whole = openData(scratch.path());
        QVERIFY(isNear(whole.read(1, 2), {0, 127, 132, 255}));
        QVERIFY(isNear(whole.read(0, 2), {255, 128, 123, 0}));
        const DataSource brain = openData(
            scratch.path(), {"window_center=40", "window_width=200", "group_column=PatientID"});
        QVERIFY(isNear(brain.read(1, 2), {0, 77, 128, 255}));
        QCOMPARE(brain.dicomWindow.text(), "centre 40, width 200");
        QCOMPARE_NE(load(brain, 8).contentHash, load(whole, 8).contentHash);
        const std::vector<Record>& records = brain.catalogue.records;
        QVERIFY(records[0].group == records[1].group && records[1].group != records[2].group);

        QDir(scratch.path()).rename("b", "patient-2");
        VERIFY_CONTAINS(refusal([&] { openData(scratch.path()); }), "patients, not classes");
        QDir(scratch.path()).rename("patient-2", "b");

        const QString damaged = scratch.write("b/2.dcm", "not a slice");
        VERIFY_CONTAINS(refusal([&] { load(openData(scratch.path()), 8); }), damaged);
    }

    void theCacheFollowsContent() {
        const Scratch scratch;
        scratch.writeImage("a/1.png", {1, 2, 3});
        scratch.writeImage("b/1.png", {9, 9, 9});
        load(openData(scratch.path()), 8);
        QCOMPARE(cache::sizeInBytes(), 64 * 3 + 64 + 2);
        for (const QFileInfo& file :
             QDir(cache::folder()).entryInfoList(QDir::AllEntries | QDir::NoDotDot))
            QVERIFY(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        DataSource undecodable = openData(scratch.path());
        undecodable.read = {};
        QCOMPARE(load(undecodable, 8).images.at(1).back(), 9);

        scratch.writeImage("b/1.png", {8, 8, 8});
        const ImageSet changed = load(openData(scratch.path()), 8);
        cache::clear();
        QCOMPARE(changed.images.at(1).back(), 8); // and a run outlives clearing
    }

    void theCacheDropsTheLeastRecentlyUsed() {
        qputenv("PRIVACYBENCH_CACHE_GB", "2.5e-6");
        const auto restore = qScopeGuard([] { qunsetenv("PRIVACYBENCH_CACHE_GB"); });
        const auto put = [](const std::string& key, std::size_t bytes) {
            QTest::qSleep(20); // file times are coarse
            return cache::store(
                       key,
                       [&](const cache::Append& append) { append(std::vector<std::byte>(bytes)); })
                ->size();
        };
        put("first", 1000);
        put("second", 1000);
        QTest::qSleep(20);
        QVERIFY(cache::find("first"));
        put("third", 1000);
        QCOMPARE(put("huge", 9000), 9000);
        QVERIFY(cache::find("first") && !cache::find("second") && cache::find("third") &&
                !cache::find("huge"));
    }
};

std::unique_ptr<QObject> formatsSuite() {
    return std::make_unique<FormatsTest>();
}

} // namespace pb::tests

#include "formats_test.moc"
