#include "app/gui/drafts.h"

#include "io/files.h"
#include "io/json.h"
#include "store/folders.h"

#include <QDir>
#include <QLocale>
#include <QPushButton>
#include <QSettings>
#include <QUuid>

namespace pb {
namespace {

/// Null if a living process has it.
std::unique_ptr<QLockFile> tryToLock(const QString& draft) {
    auto lock = std::make_unique<QLockFile>(draft + ".lock");
    lock->setStaleLockTime(0); // however old, it counts while its process lives
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Drafts::Drafts(Design& design, DesignFiles& files)
    : m_design(design), m_files(files), m_offer(new Banner("draftOffer", Banner::Calm)),
      m_path(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json") {
    connect(m_offer->addButton("restoreDraft", tr("Restore")), &QPushButton::clicked, this,
            &Drafts::restore);
    connect(m_offer->addButton("discardDraft", tr("Discard")), &QPushButton::clicked, this,
            &Drafts::discard);
    m_offer->dismissButton()->setText(tr("Ask next time"));

    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    const auto keepSoon = [this] {
        if (!m_delay.isActive()) // steady typing must not put it off
            m_delay.start();
    };
    connect(&design.text(), &QTextDocument::contentsChanged, this, keepSoon);
    connect(&design.text(), &QTextDocument::modificationChanged, this, keepSoon);
    connect(&m_delay, &QTimer::timeout, this, &Drafts::keep);
    findOrphans();
    QMetaObject::invokeMethod(this, &Drafts::offerNext, Qt::QueuedConnection); // once it is placed
}

Drafts::~Drafts() {
    m_writer.reset();
    QFile::remove(m_path);
}

QString Drafts::folder() {
    return QFileInfo(QSettings().fileName()).dir().filePath("unsaved");
}

void Drafts::keep() {
    const Document document = m_design.document();
    const bool isUnsaved = m_design.text().isModified();
    const Json draft = {{"format_version", kFormatVersion},
                        {"text", document.text.toStdString()},
                        {"name", document.name.toStdString()},
                        {"folder", document.folder.toStdString()},
                        {"file", m_design.file().toStdString()}};
    if (isUnsaved && !m_lock && QDir().mkpath(folder()))
        m_lock = tryToLock(m_path);
    m_writer->run(
        [path = m_path, isUnsaved, text = dump(draft)] {
            if (isUnsaved)
                writeFile(path, text, Access::OwnerOnly);
            else
                QFile::remove(path);
            return true;
        },
        [this](bool) { m_hasFailed = false; },
        [this](const std::vector<Problem>& problems) {
            if (!std::exchange(m_hasFailed, true))
                emit failed(tr("Unsaved edits would not survive a crash. %1")
                                .arg(translated(problems.front().describe())));
        });
}

void Drafts::findOrphans() {
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        std::unique_ptr<QLockFile> lock = tryToLock(file.filePath());
        if (!lock)
            continue;
        try {
            const Json draft = readJson(file.filePath());
            requireKnownVersion(draft, file.filePath());
            const auto text = [&](const char* key) {
                return QString::fromStdString(draft.at(key).get<std::string>());
            };
            m_orphans.push_back({file.filePath(),
                                 std::move(lock),
                                 {text("text"), text("name"), text("folder")},
                                 text("file"),
                                 file.lastModified()});
        } catch (const std::exception&) {
            continue; // it stays for a version that can read it
        }
    }
}

void Drafts::offerNext() {
    if (m_orphans.empty()) {
        m_offer->hide();
        return;
    }
    const Orphan& orphan = m_orphans.back();
    m_offer->report(
        tr("PrivacyBench ended with unsaved edits of %1, from %2.")
            .arg(orphan.document.name, QLocale().toString(orphan.written, QLocale::ShortFormat)));
}

void Drafts::restore() {
    Orphan& orphan = m_orphans.back();
    // Saving must not replace later work without asking where.
    const bool isOutdated = QFileInfo(orphan.savesTo).lastModified() > orphan.written;
    if (!m_files.restore(orphan.document, isOutdated ? QString() : orphan.savesTo))
        return;
    // It becomes this window's copy, so that the edits are on the disk at every moment.
    m_writer = std::make_unique<Background>();
    QFile::remove(std::exchange(m_path, orphan.path));
    m_lock = std::move(orphan.lock);
    m_orphans.pop_back();
    offerNext();
}

void Drafts::discard() {
    QFile::remove(m_orphans.back().path);
    m_orphans.pop_back();
    offerNext();
}

} // namespace pb
