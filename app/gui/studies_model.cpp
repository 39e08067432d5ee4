#include "app/gui/studies_model.h"

#include "store/naming.h"

namespace pb {
namespace {

/// Where a run's study would be. A batched run has its study's folder for its own.
std::string studyFolderOf(const RunSummary& run) {
    if (!run.place)
        return {};
    return run.isRegression ? run.folder : run.folder.substr(0, run.folder.rfind("/runs/"));
}

struct Found {
    StudiesModel::Studies studies;
    StudiesModel::Tags tags;
};

/// `runs` are by study, and need only their folder and status.
Found scan(const QStringList& folders, const std::map<std::string, std::vector<RunSummary>>& runs) {
    Found found;
    for (const QString& path : folders) {
        try {
            const StudyFolder folder = StudyFolder::open(path);
            StudyProgress progress{folder.summary()};
            if (progress.study.isBatched)
                progress = StudyProgress::ofBatches(folder);
            else if (const auto own = runs.find(progress.study.folder); own != runs.end())
                for (const RunSummary& run : own->second)
                    progress.count(run);
            const Naming naming = Naming::of(path);
            if (!naming.name.isEmpty())
                progress.study.name = naming.name.toStdString();
            found.tags.insert(path, naming.tags);
            found.studies.emplace(progress.study.folder, progress);
        } catch (const Error&) {
            continue; // its runs are listed one by one instead
        }
    }
    return found;
}

bool looksTheSame(const StudiesModel::Studies::value_type& one,
                  const StudiesModel::Studies::value_type& other) {
    return one.first == other.first && one.second.study.name == other.second.study.name &&
           one.second.mayBeActive() == other.second.mayBeActive() &&
           one.second.description().text() == other.second.description().text();
}

} // namespace

StudiesModel::StudiesModel(RunsModel& runs) : m_runs(runs) {
    connect(&runs, &RunsModel::runsChanged, this, &StudiesModel::refresh);
    connect(&m_timer, &QTimer::timeout, this, &StudiesModel::refresh);
    m_timer.start(1000);
}

void StudiesModel::add(const StudySummary& study) {
    m_added << QString::fromStdString(study.folder);
    m_studies.emplace(study.folder, StudyProgress{study});
    emit changed();
}

void StudiesModel::refresh() {
    if (m_runs.workspace().isEmpty() || std::exchange(m_isScanning, true))
        return;
    std::map<std::string, std::vector<RunSummary>> runs;
    for (const RunSummary& run : m_runs.runs())
        if (run.place && !run.isRegression)
            runs[studyFolderOf(run)].push_back({.folder = run.folder, .status = run.status});
    const QString workspace = m_runs.workspace();
    if (std::exchange(m_workspace, workspace) != workspace)
        m_added.clear();
    m_scanner.run(
        [workspace, added = m_added, runs = std::move(runs)] {
            QStringList folders = StudyFolder::find(workspace) + added;
            folders.removeDuplicates();
            return scan(folders, runs);
        },
        [this, workspace, added = m_added](const Found& found) {
            m_isScanning = false;
            const bool isStale = workspace != m_runs.workspace() || added != m_added;
            if (isStale || (found.tags == m_tags &&
                            std::ranges::equal(found.studies, m_studies, looksTheSame)))
                return;
            m_studies = found.studies;
            m_tags = found.tags;
            emit changed();
        },
        [this](const std::vector<Problem>&) { m_isScanning = false; });
}

const StudyProgress* StudiesModel::find(const std::string& folder) const {
    const auto found = m_studies.find(folder);
    return found != m_studies.end() ? &found->second : nullptr;
}

const StudyProgress* StudiesModel::studyOf(const RunSummary& run) const {
    return find(studyFolderOf(run));
}

std::vector<RunSummary> StudiesModel::runsOf(const StudySummary& study) const {
    std::vector<RunSummary> runs;
    std::copy_if(m_runs.runs().rbegin(), m_runs.runs().rend(), std::back_inserter(runs),
                 [&](const RunSummary& run) { return studyFolderOf(run) == study.folder; });
    return runs;
}

} // namespace pb
