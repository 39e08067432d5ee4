#include "app/gui/compared_runs.h"
#include "store/audits.h"

#include <QEvent>

namespace pb {
namespace {

using Snapshot = ComparedRuns::Snapshot;

std::shared_ptr<const Snapshot> load(std::vector<RunSummary> runs,
                                     const std::vector<StudySummary>& studies) {
    for (const StudySummary& study : studies)
        if (study.isBatched)
            std::ranges::move(StudyFolder(QString::fromStdString(study.folder)).runs(),
                              std::back_inserter(runs));
    std::ranges::for_each(runs, revealMembership);
    const auto snapshot = std::make_shared<Snapshot>();
    snapshot->comparison = Comparison::of(std::move(runs), studies);
    snapshot->plans = planFigures(snapshot->comparison);
    return snapshot;
}

} // namespace

ComparedRuns::ComparedRuns(const RunsModel& runs, const StudiesModel& studies)
    : m_runs(runs), m_studies(studies), m_snapshot(load({}, {})) {
    connect(&runs, &RunsModel::runsChanged, this, &ComparedRuns::refresh);
    connect(&studies, &StudiesModel::changed, this, &ComparedRuns::refresh);
}

void ComparedRuns::showIn(QWidget* widget) {
    m_widgets << widget;
    widget->installEventFilter(this);
}

void ComparedRuns::setStudy(const QString& folder) {
    m_study = folder;
    m_selection.clear();
    emit selectionChanged(0);
    refresh();
}

void ComparedRuns::setSelection(const QStringList& folders) {
    if (folders.size() == 1 && m_studies.find(folders.front().toStdString()) != nullptr) {
        setStudy(folders.front());
        return;
    }
    m_study.clear();
    m_selection.clear();
    for (const QString& folder : folders)
        m_selection.insert(folder.toStdString());
    emit selectionChanged(folders.size());
    refresh();
}

bool ComparedRuns::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        refresh();
    return false;
}

void ComparedRuns::refresh() {
    if (!m_study.isEmpty() && m_studies.find(m_study.toStdString()) == nullptr)
        m_study.clear();
    const auto isOnShow = [](const QPointer<QWidget>& one) { return one && one->isVisible(); };
    if (m_isLoading || std::ranges::none_of(m_widgets, isOnShow))
        return;
    if (const std::size_t now = fingerprint(); std::exchange(m_fingerprint, now) == now)
        return;

    const auto runs = std::make_shared<std::vector<RunSummary>>();
    runs->reserve(m_runs.runs().size());
    std::copy_if(m_runs.runs().rbegin(), m_runs.runs().rend(), std::back_inserter(*runs),
                 [this](const RunSummary& run) { return includes(run.folder); });
    std::vector<StudySummary> studies;
    for (const auto& [folder, progress] : m_studies.studies())
        if (includesStudy(folder))
            studies.push_back(progress.study);
    m_isLoading = true;
    m_loader.run([runs, studies] { return load(std::move(*runs), studies); },
                 [this](const std::shared_ptr<const Snapshot>& snapshot) {
                     m_isLoading = false;
                     m_snapshot = snapshot;
                     emit changed();
                     refresh();
                 },
                 [this](const std::vector<Problem>& problems) {
                     m_isLoading = false;
                     m_snapshot = load({}, {});
                     emit changed();
                     emit failed(translated(problems.front().describe()));
                     refresh();
                 });
}

bool ComparedRuns::includes(const std::string& folder) const {
    if (!m_selection.empty())
        return m_selection.contains(folder) ||
               m_selection.contains(folder.substr(0, folder.rfind("/runs/")));
    return m_study.isEmpty() || (folder + '/').starts_with(m_study.toStdString() + '/');
}

bool ComparedRuns::includesStudy(const std::string& folder) const {
    const auto next = m_selection.lower_bound(folder + '/');
    return includes(folder) || (next != m_selection.end() && next->starts_with(folder + '/'));
}

std::size_t ComparedRuns::fingerprint() const {
    const std::hash<std::string> hash;
    std::size_t print = qHash(folder());
    for (const RunSummary& run : m_runs.runs())
        if (run.status == Status::Completed && includes(run.folder))
            print = qHashMulti(print, hash(run.folder), hash(run.name), run.results.size(),
                               run.withholdsMembership);
    for (const auto& [folder, progress] : m_studies.studies())
        if (includesStudy(folder))
            print = qHashMulti(print, hash(folder), hash(progress.study.name),
                               progress.study.isBatched ? progress.completed : 0);
    return print;
}

QString folderOf(const Comparison& comparison, const MarkerSource& source) {
    const Cell& cell = comparison.cells.at(source.cell);
    return QString::fromStdString(
        (source.run ? cell.runs.at(*source.run) : cell.representative()).folder);
}

} // namespace pb
