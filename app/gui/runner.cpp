#include "app/gui/runner.h"

#include "io/files.h"
#include "store/serialise.h"

#include <QCoreApplication>
#include <QSet>

namespace pb {

Runner::~Runner() {
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect(this);
        process->terminate();
        process->waitForFinished(60'000);
    }
}

QString Runner::program() {
    return QCoreApplication::applicationDirPath() + "/privacybench";
}

void Runner::add(const QStringList& folders) {
    const bool wasIdle = m_pending.isEmpty();
    m_pending << folders;
    m_pending.removeDuplicates();
    if (wasIdle && !m_pending.isEmpty())
        runNext();
    emit changed();
}

void Runner::cancel(const QStringList& folders) {
    QSet<QString> unwanted(folders.begin(), folders.end());
    if (!m_pending.isEmpty() && unwanted.remove(m_pending.front()))
        send("cancel", m_pending.front());
    m_pending.removeIf([&](const QString& folder) { return unwanted.contains(folder); });
    emit changed();
}

void Runner::setPaused(bool paused) {
    m_isPaused = paused && !m_pending.isEmpty();
    send(paused ? "pause" : "continue");
    emit changed();
}

void Runner::putFirst(const QStringList& folders) {
    const QSet<QString> known(m_pending.begin(), m_pending.end());
    QStringList first = folders;
    first.removeIf([&](const QString& folder) { return !known.contains(folder); });
    m_pending = m_pending.mid(0, 1) + first + m_pending;
    m_pending.removeDuplicates();
    emit changed();
}

void Runner::detach() {
    if (!m_process)
        return;
    QProcess* process = m_process;
    process->disconnect(this);
    send("detach");
    for (const QString& folder : m_pending.mid(1))
        send("add", folder);
    while (process->bytesToWrite() > 0 && process->waitForBytesWritten()) {
    }
    process->closeWriteChannel();
    process->setParent(nullptr); // destroying it would kill the process
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    m_process.clear();
    m_pending.clear();
    m_isPaused = false;
    emit changed();
}

void Runner::send(const char* command, const QString& folder) {
    if (m_process)
        m_process->write(dump({{"command", command}, {"folder", folder.toStdString()}}).c_str());
}

void Runner::runNext() {
    if (!m_process)
        start();
    send("add", m_pending.front());
    m_sinceRunBegan.start();
}

void Runner::start() {
    auto* process = new QProcess(this);
    m_process = process;
    process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(process, &QProcess::readyReadStandardOutput, this,
            [this, process] { readReplies(*process); });
    connect(process, &QProcess::finished, this, [this, process] { onProcessGone(*process); });
    connect(
        process, &QProcess::errorOccurred, this,
        [this, process](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                onProcessGone(*process);
        },
        Qt::QueuedConnection);
    process->start(program(), {"worker"});
}

void Runner::readReplies(QProcess& process) {
    while (process.canReadLine()) {
        // A library may print to standard output too.
        const Json reply = Json::parse(process.readLine().toStdString(), nullptr, false);
        if (reply.contains("folder"))
            end(QString::fromStdString(reply.at("folder")), statusFrom(reply.at("status")),
                translated(messageFrom(reply.at("message"))));
    }
}

void Runner::onProcessGone(QProcess& process) {
    readReplies(process);
    process.deleteLater();
    if (m_process != &process)
        return;
    m_process.clear();
    const QString problem =
        process.error() == QProcess::FailedToStart
            ? tr("%1 could not be started (%2).").arg(process.program(), process.errorString())
            : tr("The training process ended unexpectedly, perhaps for lack of memory. Resume "
                 "continues the run.");
    end(QString(m_pending.front()), Status::Interrupted, problem);
}

void Runner::end(const QString& folder, Status status, const QString& problem) {
    if (m_pending.indexOf(folder) == 0) {
        m_isPaused = false;
        m_pending.removeFirst();
        if (m_process &&
            (m_pending.isEmpty() || m_sinceRunBegan.hasExpired(kLongestSharedRun.count()))) {
            m_process->closeWriteChannel();
            m_process.clear();
        }
        if (!m_pending.isEmpty())
            runNext();
    }
    emit ended(folder, status, problem);
    emit changed();
}

} // namespace pb
