#pragma once

#include "base/event.h"
#include "io/files.h"

#include <QFile>
#include <functional>

// An append-only file with one JSON event a line.
namespace pb {

class EventWriter {
public:
    EventWriter(const QString& path, Access access);
    /// Throws Error if the event cannot be written.
    void append(const Event& event);

private:
    void write(const std::string& text);

    QFile m_file;
};

/// Follows a log that another process may be writing, or may not have created yet.
class EventReader {
public:
    EventReader(QString path, Visibility visibility)
        : m_path(std::move(path)), m_visibility(visibility) {}
    /// The whole lines added since the last call, one at a time. A line that a crash cut short is
    /// skipped.
    void visitNew(const std::function<void(Event)>& visit);
    /// All of those at once.
    std::vector<Event> readNew();

private:
    QString m_path;
    Visibility m_visibility;
    qint64 m_offset = 0;
};

} // namespace pb
