#include "app/gui/drops.h"

#include "base/settings.h"
#include "io/data_source.h"
#include "io/files.h"
#include "store/run_folder.h"
#include "store/study_folder.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace pb {
namespace {

constexpr auto kDataPath = "dataset.data_path";

QStringList localPathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    return paths;
}

bool hasSuffix(const QFileInfo& file, const QStringList& suffixes) {
    return !file.isDir() && suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

} // namespace

Drops::Drops(QWidget& window, const Design& design) : m_window(window), m_design(design) {
    window.setAcceptDrops(true);
    // Of the whole application, since a text field would take the file's address as text.
    QApplication::instance()->installEventFilter(this);
}

bool Drops::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* target = qobject_cast<QWidget*>(watched);
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = localPathsIn(*drop->mimeData());
    if (target == nullptr || target->window() != &m_window || paths.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction); // after a move, the file manager would delete it
    drop->accept();
    if (type == QEvent::Drop) // later, so that a question does not hold up the file manager
        QMetaObject::invokeMethod(this, [this, paths] { take(paths); }, Qt::QueuedConnection);
    return true;
}

void Drops::take(const QStringList& paths) {
    const QFileInfo path(paths.front());
    if (paths.size() > 1)
        emit refused(tr("Drop one file or folder at a time."));
    else if (path.isDir())
        takeFolder(path.filePath());
    else if (hasSuffix(path, {"yaml", "yml"}))
        emit designDropped(path.filePath());
    else
        takeData(path);
}

void Drops::takeFolder(const QString& folder) {
    if (RunFolder::isRun(folder) || StudyFolder::isStudy(folder)) {
        emit runDropped(folder);
        return;
    }
    m_searcher.run(
        [folder] { return !RunFolder::find(folder).empty() || !StudyFolder::find(folder).empty(); },
        [this, folder](bool holdsRuns) {
            if (holdsRuns)
                emit workspaceDropped(folder);
            else
                takeData(QFileInfo(folder));
        },
        [this](const std::vector<Problem>& problems) {
            emit refused(translated(problems.front().describe()));
        });
}

void Drops::takeData(const QFileInfo& data) {
    const Settings& settings = m_design.experiment().settings;
    const Value path(data.filePath().toStdString());
    const bool isTable = hasSuffix(data, {"csv", "tsv", "txt"});
    const bool isImages = data.isDir() || namesDataFile(data.fileName());
    if (isRegression(settings) ? isTable || hasSuffix(data, {"parquet"}) : isImages)
        // The name and the label table were the old data's.
        emit dataDropped(
            {{kDataPath, path}, {"dataset.name", Value()}, {"dataset.labels", Value()}});
    else if (isImages)
        emit refused(tr("A regression needs a CSV or Parquet table. For images, change the task "
                        "first."));
    else if (isTable && settings.has(kDataPath))
        emit dataDropped({{"dataset.labels", path}});
    else if (isTable)
        emit refused(tr("If this table labels images, drop their folder first. For a regression, "
                        "set the task to linear_regression first."));
    else
        emit refused(tr("%1 is not a YAML, CSV, Parquet or .npz file. For images, drop their "
                        "folder.")
                         .arg(data.fileName()));
}

} // namespace pb
