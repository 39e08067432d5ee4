#include "io/language.h"
#include "tests/command.h"
#include "tests/desk.h"
#include "widgets/bundle_export.h"

namespace pb::tests {
namespace {

constexpr auto kEnglish = "C.UTF-8";
constexpr auto kGerman = "de_DE.UTF-8";

/// Each file's hash by its name, so that a failure says which file differs.
QStringList hashesIn(const QString& folder) {
    QStringList hashes;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        hashes << QDir(folder).relativeFilePath(path) + ' ' + qs(hashOfFile(path));
    }
    hashes.sort();
    return hashes;
}

void speak(const QLocale& locale) {
    QLocale::setDefault(locale);
    installLanguage(locale);
}

QString cancelled() {
    return translated(Message::tr("Cancelled."));
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString outputOf(const char* locale, const QString& arguments) {
        qputenv("LC_ALL", locale);
        Command command(m_folder, arguments);
        return command.status() == 0 ? QString(command.readAllStandardOutput())
                                     : "failed: " + command.errors();
    }

private slots:
    void initTestCase() {
        VERIFY_CONTAINS(outputOf(kEnglish, "run tiny.yaml --out en"), "Metrics are of");
        VERIFY_CONTAINS(outputOf(kGerman, "run tiny.yaml --out de"), "Die Metriken gelten für");
    }

    void cleanup() { speak(QLocale::c()); }

    void theWindowSpeaksGerman() {
        speak(QLocale("de_AT"));
        Desk desk;
        QCOMPARE(desk.find<QMenuBar>().actions().constFirst()->text(), "&Datei");
        QVERIFY(desk.says("Datensatz"));
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text().remove('&'), "Abbrechen");
    }

    void otherLanguagesGetEnglish() {
        speak(QLocale("fi_FI"));
        QCOMPARE(cancelled(), "Cancelled.");
    }

    void theGuardLastsForItsScope() {
        speak(QLocale("de_DE"));
        {
            const InEnglish english;
            QCOMPARE(cancelled(), "Cancelled.");
        }
        QCOMPARE(cancelled(), "Abgebrochen.");
    }

    void aSeededRunIsTheSame() {
        const auto fileOf = [&](const QString& name) {
            return readText(m_folder.filePath(name), 1 << 24);
        };
        QCOMPARE(fileOf("de/config.yaml"), fileOf("en/config.yaml"));
        const Json english = Json::parse(fileOf("en/result.json").toStdString());
        const Json german = Json::parse(fileOf("de/result.json").toStdString());
        for (const char* key : {"/data", "/privacy", "/reproducibility"}) {
            const Json::json_pointer part(key);
            QCOMPARE(qs(dump(german.at(part))), qs(dump(english.at(part))));
        }
    }

    // PDF is left out, since it holds the time of writing.
    void theTerminalWritesTheSameBundle() {
        VERIFY_CONTAINS(outputOf(kEnglish, "report de --formats svg --out a"), "Wrote");
        VERIFY_CONTAINS(outputOf(kGerman, "report de --formats svg --out b"), "geschrieben");
        QCOMPARE(hashesIn(m_folder.filePath("b")), hashesIn(m_folder.filePath("a")));
    }

    void theWindowWritesTheSameBundle() {
        BundleOptions options;
        options.formats = {"svg", "png"};
        exportBundle(m_folder.filePath("de"), m_folder.filePath("c"), options);
        speak(QLocale("de_DE"));
        exportBundle(m_folder.filePath("de"), m_folder.filePath("d"), options);
        QCOMPARE(hashesIn(m_folder.filePath("d")), hashesIn(m_folder.filePath("c")));
    }
};

std::unique_ptr<QObject> languageSuite() {
    return std::make_unique<LanguageTest>();
}

} // namespace pb::tests

#include "language_test.moc"
