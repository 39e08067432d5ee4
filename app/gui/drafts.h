#pragma once

#include "app/gui/background.h"
#include "app/gui/banner.h"
#include "app/gui/design_files.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>
#include <memory>
#include <vector>

namespace pb {

/// Keeps a copy of the design's unsaved edits on the disk, and offers those that a crash left.
/// Each copy has a lock that ends with its process, so no window takes a living window's copy.
class Drafts : public QObject {
    Q_OBJECT

public:
    Drafts(Design& design, DesignFiles& files);
    /// Removes this window's copy: the user has saved or discarded the edits by now.
    ~Drafts() override;

    static QString folder();
    /// For the window to place, and to own.
    [[nodiscard]] Banner* offer() const { return m_offer; }

signals:
    void failed(const QString& problem);

private:
    struct Orphan {
        QString path;
        std::unique_ptr<QLockFile> lock;
        Document document;
        QString savesTo;
        QDateTime written;
    };
    void keep();
    void findOrphans();
    void offerNext();
    void restore();
    void discard();

    Design& m_design;
    DesignFiles& m_files;
    Banner* m_offer;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::vector<Orphan> m_orphans; ///< The last is on offer.
    bool m_hasFailed = false;
    QTimer m_delay;
    std::unique_ptr<Background> m_writer = std::make_unique<Background>();
};

} // namespace pb
