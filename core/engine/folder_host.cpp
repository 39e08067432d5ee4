#include "engine/folder_host.h"

#include "store/checkpoints.h"

#include <QFileInfo>

namespace pb {
namespace {

constexpr std::chrono::nanoseconds kCheckpointInterval = std::chrono::seconds(30);

constexpr auto kHeld = "held_back";

/// The final fit counts only its own slice, but the trials have spent the whole budget.
void restateEpsilon(Numbers& values, const PrivacyStatement& privacy) {
    if (values.erase("epsilon") + values.erase("simulated_epsilon") > 0 && privacy.epsilon)
        values[privacy.guarantee ? "epsilon" : "simulated_epsilon"] = *privacy.epsilon;
}

} // namespace

Error vanished(const QString& folder) {
    return Error(Message::tr("The folder %1 has been moved or deleted, or its disk is gone. If you "
                             "still have it, use `resume` on it.")
                     .arg(verbatim(folder)));
}

FolderHost::FolderHost(RunFolder folder, bool isGuaranteed, const Control& control,
                       EventSink listener)
    : m_folder(std::move(folder)), m_control(control), m_listener(std::move(listener)),
      m_nextCheckpoint(kCheckpointInterval),
      m_publicLog(m_folder.logFile(Visibility::Public), Access::Usual) {
    if (isGuaranteed)
        m_privateLog.emplace(m_folder.logFile(Visibility::Private), Access::OwnerOnly);
}

void FolderHost::beginTuning(const PrivacyStatement& privacy) {
    const std::scoped_lock lock(m_mutex);
    m_tuning = privacy;
}

void FolderHost::endTuning(bool withCost) {
    const std::scoped_lock lock(m_mutex);
    m_tuning.reset();
    m_folder.reader(Visibility::Private).visitNew([&](Event event) {
        if (event.values.erase(kHeld) > 0 && (withCost || event.type != "cost")) {
            event.visibility = Visibility::Public;
            m_publicLog.append(event);
            if (m_listener && event.type != "progress") // a listener paces those by the clock
                m_listener(event);
        }
    });
}

void FolderHost::saveLedger() {
    const std::scoped_lock lock(m_mutex);
    std::vector<Charges> charges;
    charges.reserve(m_ledgers.size());
    for (const auto& ledger : m_ledgers)
        charges.push_back(ledger->entries());
    if (charges != m_savedCharges)
        writeLedgers(m_folder, charges);
    m_savedCharges = charges;
}

void FolderHost::report(const Event& event) {
    const std::scoped_lock lock(m_mutex);
    Event logged = event;
    if (m_tuning)
        restateEpsilon(logged.values, *m_tuning);
    if (m_tuning && m_privateLog && event.visibility == Visibility::Public) {
        logged.visibility = Visibility::Private;
        logged.values[kHeld] = 1;
        saveLedger(); // it will be published, even if this attempt is lost
    }
    if (m_privateLog && logged.visibility == Visibility::Private) {
        m_privateLog->append(logged);
    } else {
        logged.visibility = Visibility::Public;
        saveLedger();
        m_publicLog.append(logged);
    }
    if (m_listener)
        m_listener(logged);
}

bool FolderHost::shouldStop() {
    if (!QFileInfo::exists(m_folder.path())) // the open logs would go on taking events
        throw vanished(m_folder.path());
    m_control.waitWhilePaused([this](bool paused) {
        if (m_pauseListener)
            m_pauseListener(paused);
        m_folder.setStatus(paused ? Status::Paused : Status::Running);
    });
    return m_control.isCancelled();
}

void FolderHost::saveCheckpoint(const TrainingState& state) {
    if (!m_savesCheckpoints)
        return;
    const auto start = std::chrono::steady_clock::now();
    saveLedger();
    writeCheckpoint(m_folder, state);
    // On a slow disk, saving stays within 2% of the run.
    const auto taken = std::chrono::steady_clock::now() - start;
    m_nextCheckpoint.setRemainingTime(std::max(kCheckpointInterval, 50 * taken));
}

std::shared_ptr<const TrainingState> FolderHost::loadCheckpoint() {
    return readCheckpoint(m_folder);
}

std::vector<Charges> FolderHost::savedCharges() {
    return readLedgers(m_folder);
}

void FolderHost::keepSaved(const Ledgers& ledgers) {
    const std::scoped_lock lock(m_mutex);
    m_ledgers = ledgers;
}

} // namespace pb
