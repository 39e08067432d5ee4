// Usage: privacybench-tests SUITE [Qt Test's arguments]

#include "tests/suites.h"
#include "training/device.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

int main(int argc, char** argv) {
    using namespace pb::tests;
    pb::prepareNumerics();
    // The suites and the programs that they start speak English on every machine.
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    // Nothing of the user's is read or written, and nothing is downloaded.
    const QTemporaryDir settings;
    qputenv("PRIVACYBENCH_CACHE", settings.filePath("cache").toUtf8());
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("HF_HUB_CACHE", settings.filePath("hub").toUtf8());
    qputenv("HF_TOKEN_PATH", settings.filePath("token").toUtf8());
    for (const char* name : {"PRIVACYBENCH_CACHE_GB", "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"})
        qunsetenv(name);
    QApplication::setOrganizationName("PrivacyBench");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());

    const QMap<QString, std::unique_ptr<QObject> (*)()> suites = {
        {"numeric", numericSuite},
        {"cluster", clusterSuite},
        {"shell_window", shellWindowSuite},
        {"study_window", studyWindowSuite},
        {"config", configSuite},
        {"files", filesSuite},
        {"tables", tablesSuite},
        {"formats", formatsSuite},
        {"hub", hubSuite},
        {"language", languageSuite},
        {"statistics", statisticsSuite},
        {"reports", reportsSuite},
        {"audit", auditSuite},
        {"plots_and_forms", plotsAndFormsSuite},
        {"cost", costSuite},
        {"robustness", robustnessSuite},
        {"figures", figuresSuite},
        {"comparison_figures", comparisonFiguresSuite},
        {"compare_window", compareWindowSuite},
        {"command_line", commandLineSuite},
        {"tuning", tuningSuite},
        {"study", studySuite},
        {"window", windowSuite},
        {"tuner_window", tunerWindowSuite},
        {"regression_tables", regressionTablesSuite}};
    QStringList arguments = QApplication::arguments();
    if (!suites.contains(arguments.value(1))) {
        qCritical() << "Name one suite:" << suites.keys();
        return 2;
    }
    const auto suite = suites.value(arguments.takeAt(1))();
    return QTest::qExec(suite.get(), arguments);
}
