#include "app/gui/main_window.h"
#include "engine/result.h"
#include "io/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <clocale>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just taken the user's, perhaps with a decimal comma
    pb::installLanguage();
    QApplication::setOrganizationName("PrivacyBench");
    QApplication::setApplicationName("PrivacyBench");
    QApplication::setApplicationVersion(QString::fromStdString(pb::version()));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", pb::MainWindow::tr("A YAML file or a preset to open."),
                                 "[FILE]");
    parser.addOption({"workspace", pb::MainWindow::tr("The folder of runs, instead of ./results."),
                      "DIR", pb::defaultWorkspace()});
    parser.process(application);

    pb::MainWindow window(parser.value("workspace"));
    if (parser.positionalArguments().isEmpty())
        window.showStartPage();
    else
        window.open(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
