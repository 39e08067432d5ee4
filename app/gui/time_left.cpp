#include "app/gui/time_left.h"

#include "io/files.h"

#include <cmath>

namespace pb {
namespace {

Message inRoundWords(double seconds) {
    if (seconds < 55)
        return Message::tr("%1 s").arg(5 * std::ceil(seconds / 5));
    const auto minutes = std::llround(seconds / 60);
    return minutes < 60 ? Message::tr("%1 min").arg(minutes)
                        : Message::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace

void TimeLeft::observe(double share, Clock::time_point now) {
    if (m_latest && share < m_latest->share) // it went back to a checkpoint, or began a new phase
        reset();
    if (m_latest && share == m_latest->share)
        return;
    if (m_latest && !m_first)
        m_first = {share, now};
    m_latest = {share, now};
}

std::optional<double> TimeLeft::seconds() const {
    if (!m_first || !m_latest || m_latest->share >= 1)
        return std::nullopt;
    const double watched = std::chrono::duration<double>(m_latest->time - m_first->time).count();
    if (watched < 2)
        return std::nullopt;
    return watched * (1 - m_latest->share) / (m_latest->share - m_first->share);
}

QString TimeLeft::appendedTo(const QString& progress) const {
    const auto left = seconds();
    return left ? translated(Message::tr("%1; about %2 left")
                                 .arg(verbatim(progress))
                                 .arg(inRoundWords(*left)))
                : progress;
}

} // namespace pb
