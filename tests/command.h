#pragma once

#include "io/json.h"
#include "tests/support.h"

#include <QProcess>
#include <csignal>

namespace pb::tests {

constexpr auto kTiny =
    "model: {architecture: small_cnn, dropout: 0.1}\n"
    "dataset: {name: phantoms, n_samples: 200, image_size: 16, augmentation: {rotation: 9}}\n"
    "training: {epochs: 2}\n";

/// One use of the real program, in a scratch folder that holds tiny.yaml.
class Command : public QProcess {
public:
    Command(const Scratch& folder, const QString& arguments) {
        folder.write("tiny.yaml", kTiny);
        setWorkingDirectory(folder.path());
        start(QCoreApplication::applicationDirPath() + "/privacybench", splitCommand(arguments));
    }

    int status() {
        waitForFinished(kPatience);
        return exitStatus() == NormalExit && state() == NotRunning ? exitCode() : -1;
    }
    Json json() {
        waitForFinished(kPatience);
        return Json::parse(readAllStandardOutput().toStdString());
    }
    QString errors() {
        waitForFinished(kPatience);
        return readAllStandardError();
    }
    bool signalAfter(const QByteArray& progress, int signal) {
        QByteArray seen;
        setReadChannel(StandardError);
        while (!seen.contains(progress) && waitForReadyRead(kPatience))
            seen += readAll();
        return state() == Running && ::kill(static_cast<pid_t>(processId()), signal) == 0;
    }
};

} // namespace pb::tests
