#include "app/gui/run_feed.h"

#include "store/run_folder.h"

#include <QFileInfo>
#include <algorithm>
#include <cstddef>
#include <utility>

namespace pb {
namespace {

constexpr qint64 kLongLogBytes = 128'000; // takes a few milliseconds to parse
constexpr std::size_t kMostLines = 2000;  // as many as the log on show keeps

} // namespace

RunFeed::RunFeed(const RunSummary& run) {
    const RunFolder folder(QString::fromStdString(run.folder));
    for (const Visibility log : {Visibility::Public, Visibility::Private}) {
        m_logs << folder.logFile(log);
        m_readers.push_back(folder.reader(log));
    }
}

bool RunFeed::isLong() const {
    return std::ranges::any_of(
        m_logs, [](const QString& log) { return QFileInfo(log).size() > kLongLogBytes; });
}

bool RunFeed::read(const RunSummary& run) {
    bool isNew = false;
    for (EventReader& reader : m_readers) {
        reader.visitNew([&](Event event) {
            isNew = true;
            m_history.add(event);
            if (event.type != "trial" && !describe(event, run.technique).empty())
                m_lines.push_back(std::move(event));
            if (m_lines.size() > kMostLines)
                m_lines.pop_front();
        });
    }
    return isNew;
}

RunFeed::Update RunFeed::takeUpdate(const RunSummary& run) {
    return {m_history.overview(run), m_history.diagnostics(run), std::exchange(m_lines, {})};
}

} // namespace pb
