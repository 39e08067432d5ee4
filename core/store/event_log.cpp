#include "store/event_log.h"

#include "base/error.h"
#include "io/exhaustion.h"
#include "store/serialise.h"

#include <span>

namespace pb {

EventWriter::EventWriter(const QString& path, Access access) : m_file(path) {
    const auto mode = QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered;
    const bool isOpen = access == Access::OwnerOnly
                            ? m_file.open(mode, QFile::ReadOwner | QFile::WriteOwner)
                            : m_file.open(mode);
    if (!isOpen)
        throw writeError(m_file);
    if (m_file.size() > 0 && m_file.seek(m_file.size() - 1) && m_file.read(1) != "\n")
        write("\n"); // ends a line that a crash cut short
}

void EventWriter::append(const Event& event) {
    write(dump(toJson(event)));
}

void EventWriter::write(const std::string& text) {
    writeWhole(m_file, std::as_bytes(std::span(text)));
}

void EventReader::visitNew(const std::function<void(Event)>& visit) {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_offset))
        return;
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        m_offset += line.size();
        Event event;
        try {
            event = eventFrom(Json::parse(line.begin(), line.end()), m_visibility);
        } catch (const Json::exception&) {
            continue;
        }
        visit(std::move(event));
    }
}

std::vector<Event> EventReader::readNew() {
    std::vector<Event> events;
    visitNew([&](Event event) { events.push_back(std::move(event)); });
    return events;
}

} // namespace pb
