#include "store/run_index.h"

#include "store/naming.h"
#include "store/run_folder.h"

#include <QThread>
#include <QTimeZone>
#include <atomic>
#include <thread>

namespace pb {
namespace {

using Reading = std::variant<RunSummary, Message>;

/// On threads of its own, since OpenMP's would spin between scans.
std::vector<Reading> readAll(const QStringList& folders) {
    std::vector<Reading> readings(folders.size());
    std::atomic<qsizetype> next = 0;
    const auto work = [&] {
        for (qsizetype index = next++; index < folders.size(); index = next++) {
            try {
                readings[index] = RunFolder(folders[index]).summary();
            } catch (const std::exception& error) {
                readings[index] = describe(error);
            }
        }
    };
    {
        std::vector<std::jthread> others(
            std::min<qsizetype>({folders.size() / 200, QThread::idealThreadCount() - 1, 7}));
        for (std::jthread& thread : others)
            thread = std::jthread(work);
        work();
    }
    return readings;
}

} // namespace

RunIndex::Changes RunIndex::scan(const QStringList& others) {
    QStringList folders = RunFolder::find(m_workspace);
    if (!others.empty()) {
        std::ranges::copy_if(others, std::back_inserter(folders), RunFolder::isRun);
        folders.removeDuplicates();
    }
    QHash<QString, Seen> present;
    present.reserve(folders.size());
    QStringList unsettled;
    for (const QString& folder : folders) {
        // Before the reading, so that a change during it shows next time.
        const Seen now{Status::Completed,
                       QFileInfo(RunFolder(folder).resultFile()).lastModified(QTimeZone::UTC),
                       QFileInfo(Naming::fileIn(folder)).lastModified(QTimeZone::UTC)};
        present.insert(folder, now);
        if (m_reported.value(folder) != now)
            unsettled << folder;
    }

    Changes changes;
    std::vector<Reading> readings = readAll(unsettled);
    for (qsizetype index = 0; index < unsettled.size(); ++index) {
        const QString& folder = unsettled[index];
        auto* run = std::get_if<RunSummary>(&readings[index]);
        if (run == nullptr) {
            changes.failures.emplace(folder, std::get<Message>(readings[index]));
            present.remove(folder);
            continue;
        }
        present[folder].status = run->status;
        if (m_reported.contains(folder) && m_reported[folder] == present[folder])
            continue;
        changes.runs.push_back(std::move(*run));
        changes.tags.insert(folder, present[folder].named.isValid() ? Naming::of(folder).tags
                                                                    : QStringList());
    }
    for (const QString& folder : m_reported.keys() + others)
        if (!present.contains(folder))
            changes.gone << folder;
    m_reported = std::move(present);
    return changes;
}

} // namespace pb
