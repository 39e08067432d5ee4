#pragma once

#include "analysis/run_summary.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

namespace pb {

/// Follows the runs in a workspace. It remembers what it has reported, so that a scan of thousands
/// of runs reads only those that can still change.
class RunIndex {
public:
    struct Changes {
        std::vector<RunSummary> runs;     ///< New, or with another status, result or naming.
        QHash<QString, QStringList> tags; ///< Of those, by folder.
        QStringList gone;                 ///< Removed, or no longer readable.
        std::map<QString, Message> failures;
    };

    explicit RunIndex(QString workspace) : m_workspace(std::move(workspace)) {}

    /// `others` are followed too, wherever they are.
    Changes scan(const QStringList& others);

private:
    struct Seen {
        Status status = Status::Queued;
        QDateTime written = {}; ///< Of a completed run's result, which an audit can add to.
        QDateTime named = {};

        bool operator==(const Seen&) const = default;
    };

    QString m_workspace;
    QHash<QString, Seen> m_reported;
};

} // namespace pb
