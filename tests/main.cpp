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
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QApplication::setOrganizationName("PrivacyBench");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());

    const QMap<QString, std::unique_ptr<QObject> (*)()> suites = {
        {"numeric", numericSuite}, {"config", configSuite},   {"files", filesSuite},
        {"cost", costSuite},       {"figures", figuresSuite}, {"command_line", commandLineSuite},
        {"window", windowSuite}};
    QStringList arguments = QApplication::arguments();
    if (!suites.contains(arguments.value(1))) {
        qCritical() << "Name one suite:" << suites.keys();
        return 2;
    }
    const auto suite = suites.value(arguments.takeAt(1))();
    return QTest::qExec(suite.get(), arguments);
}
