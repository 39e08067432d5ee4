#include "app/gui/study_clock.h"

#include "app/gui/runner.h"

namespace pb {

StudyClock::StudyClock() {
    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(40));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (!m_mayProbe || !m_obstacle.isEmpty() || !m_awaited.empty())
            return;
        m_patience.start();
        start();
    });
    connect(&m_patience, &QTimer::timeout, this, [this] {
        giveUp(tr("Timing this study takes a while. Press Measure to let it finish."));
    });
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &StudyClock::readPaces);
    connect(&m_process, &QProcess::finished, this, [this] {
        readPaces();
        if (!m_awaited.empty())
            giveUp(tr("It could not be timed. %1")
                       .arg(QString(m_process.readAllStandardError().trimmed())));
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            giveUp(tr("It could not be timed. %1").arg(m_process.errorString()));
    });
}

void StudyClock::setStudy(const std::optional<StudyOutline>& study) {
    stop();
    m_study = study;
    m_obstacle.clear();
    m_pause.start();
    emit changed();
}

void StudyClock::setMayProbe(bool mayProbe) {
    if (std::exchange(m_mayProbe, mayProbe) == mayProbe)
        return;
    if (mayProbe)
        m_pause.start();
    else
        stop();
    emit changed();
}

void StudyClock::measure() {
    stop();
    m_paces.clear();
    m_obstacle.clear();
    start();
}

std::optional<double> StudyClock::seconds() const {
    if (!m_study)
        return std::nullopt;
    double total = 0;
    for (const auto& [kind, work] : m_study->cells) {
        const auto pace = m_paces.find(kind);
        if (pace == m_paces.end())
            return std::nullopt;
        const std::chrono::duration<double> run(pace->second.secondsFor(work));
        const bool hasOwnProcess = !m_study->isBatched && run > Runner::kLongestSharedRun;
        total += static_cast<double>(m_study->runsPerCell) *
                 (run.count() + (hasOwnProcess ? m_secondsToStart : 0));
    }
    return m_secondsToStart + total;
}

QString StudyClock::text() const {
    if (!m_study)
        return {};
    if (const auto total = seconds())
        return tr("Estimated time: about %1, from a brief probe on this machine.")
            .arg(translated(formatDuration(std::ceil(*total))));
    if (!m_obstacle.isEmpty())
        return m_obstacle;
    return m_mayProbe || !m_awaited.empty()
               ? tr("Estimating the time…")
               : tr("The time is estimated once no run is under way, or if you press Measure.");
}

void StudyClock::start() {
    if (!m_study || seconds()) {
        m_patience.stop();
        return;
    }
    m_process.waitForFinished(); // the last one may be about to exit
    std::string requests;
    for (const auto& [kind, yaml] : m_study->examples) {
        if (m_paces.contains(kind))
            continue;
        m_awaited.push_back(kind);
        requests += dump({{"yaml", yaml}});
    }
    m_process.start(Runner::program(), {"time-study"});
    m_process.write(requests.c_str());
    m_process.closeWriteChannel();
    emit changed();
}

void StudyClock::stop() {
    m_patience.stop();
    m_awaited.clear();
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.kill();
    m_process.waitForFinished();
}

void StudyClock::readPaces() {
    while (m_process.canReadLine()) {
        // A library may print to standard output too.
        const Json reply = Json::parse(m_process.readLine().toStdString(), nullptr, false);
        if (!reply.contains("seconds_per_run") || m_awaited.empty())
            continue;
        m_paces[m_awaited.front()] = {reply.at("seconds_per_run"), reply.at("seconds_per_work")};
        m_secondsToStart = reply.at("seconds_to_start");
        m_awaited.pop_front();
        if (m_awaited.empty())
            m_patience.stop();
        emit changed();
    }
}

void StudyClock::giveUp(const QString& reason) {
    stop();
    m_obstacle = reason;
    emit changed();
}

} // namespace pb
