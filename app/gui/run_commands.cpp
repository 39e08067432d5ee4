#include "app/gui/run_commands.h"

#include "io/files.h"
#include "store/naming.h"
#include "store/trash.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <algorithm>
#include <optional>

namespace pb {
namespace {

std::optional<QString> askForText(QWidget& parent, const QString& title, const QString& label,
                                  const QString& text) {
    bool isAccepted = false;
    const QString answer =
        QInputDialog::getText(&parent, title, label, QLineEdit::Normal, text, &isAccepted);
    return isAccepted ? std::optional(answer) : std::nullopt;
}

QStringList tagsSharedBy(const QStringList& folders) {
    QStringList shared = Naming::of(folders.front()).tags;
    for (qsizetype index = 1; index < folders.size() && !shared.isEmpty(); ++index) {
        const QStringList own = Naming::of(folders[index]).tags;
        shared.removeIf([&](const QString& tag) { return !own.contains(tag); });
    }
    return shared;
}

} // namespace

RunCommands::RunCommands(RunList& list, RunsModel& runs, StudiesModel& studies,
                         Dispatcher& dispatcher)
    : QObject(&list), m_list(list), m_runs(runs), m_studies(studies), m_dispatcher(dispatcher),
      m_compare(addCommand("compareRuns", tr("Compare the selected"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_C, &RunCommands::compare)),
      m_rename(addCommand("renameRun", tr("Rename…"), Qt::Key_F2, &RunCommands::rename)),
      m_tag(addCommand("tagRuns", tr("Tags…"), Qt::CTRL | Qt::Key_T, &RunCommands::tag)),
      m_runNext(addCommand("runNext", tr("Run next"), {}, &RunCommands::runNext)),
      m_delete(addCommand("deleteRuns", tr("Move to the trash…"), QKeySequence::Delete,
                          &RunCommands::remove)) {
    for (QAction* action : {m_rename, m_delete}) // elsewhere, these keys edit text
        action->setShortcutContext(Qt::WidgetShortcut);
    list.addRunActions(actions());
    enableWhatApplies();
}

void RunCommands::enableWhatApplies() {
    const qsizetype count = m_list.selectedFolders().size();
    for (QAction* action : {m_compare, m_tag, m_delete})
        action->setEnabled(count > 0);
    m_rename->setEnabled(count == 1);
    m_runNext->setEnabled(!m_dispatcher.pendingIn(m_list.selectedFolder()).isEmpty());
}

QAction* RunCommands::addCommand(const char* name, const QString& text,
                                 const QKeySequence& shortcut, void (RunCommands::*command)()) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, command);
    return action;
}

void RunCommands::compare() {
    emit compareRequested(m_list.selectedFolders());
}

void RunCommands::rename() {
    const QString folder = m_list.selectedFolder();
    const std::string& present =
        m_list.selected() != nullptr ? m_list.selected()->name : m_list.selectedStudy()->study.name;
    if (const auto name =
            askForText(m_list, tr("Rename"), tr("Name, or nothing for the one that it began with:"),
                       QString::fromStdString(present)))
        changeEach({folder}, [name = *name](const QString& one) {
            Naming{name, Naming::of(one).tags}.saveIn(one);
        });
}

void RunCommands::tag() {
    const QStringList folders = m_list.selectedFolders();
    const QStringList shared = tagsSharedBy(folders);
    const QString label = folders.size() == 1
                              ? tr("Tags, with commas between them:")
                              : tr("Tags that all the selected share, with commas between them:");
    if (const auto typed = askForText(m_list, tr("Tags"), label, shared.join(", ")))
        changeEach(folders, [shared, wanted = typed->split(',')](const QString& folder) {
            Naming naming = Naming::of(folder);
            naming.tags.removeIf([&](const QString& tag) { return shared.contains(tag); });
            naming.tags << wanted;
            naming.saveIn(folder);
        });
}

void RunCommands::runNext() {
    m_dispatcher.runNext(selectedJobs());
}

void RunCommands::remove() {
    const QStringList selected = m_list.selectedFolders();
    QStringList folders = selected;
    folders.removeIf([&](const QString& folder) { // a study takes its runs along
        return selected.contains(folder.section('/', 0, -3));
    });
    if (!areUnused(folders))
        return;
    m_background.run(
        [folders] {
            std::ranges::for_each(folders, requireDeletable);
            return folders;
        },
        std::bind_front(&RunCommands::confirmAndRemove, this),
        std::bind_front(&RunCommands::report, this));
}

QStringList RunCommands::selectedJobs() const {
    QStringList jobs;
    for (const QString& folder : m_list.selectedFolders())
        jobs << m_dispatcher.pendingIn(folder);
    return jobs;
}

bool RunCommands::areUnused(const QStringList& folders) {
    return std::ranges::all_of(folders, [this](const QString& folder) {
        QString reason;
        if (!m_dispatcher.pendingIn(folder).isEmpty())
            reason = tr("%1 is running or in the queue. Cancel it before you delete it.");
        else if (folder == m_runs.workspace() || folder == QDir::currentPath())
            reason = tr("%1 is the workspace or the current folder, so it is not deleted here.");
        if (!reason.isEmpty())
            emit failed(reason.arg(QFileInfo(folder).fileName()));
        return reason.isEmpty();
    });
}

void RunCommands::confirmAndRemove(const QStringList& folders) {
    constexpr qsizetype mostListed = 8;
    QStringList lines = folders.mid(0, mostListed);
    if (folders.size() > mostListed)
        lines << tr("Further folders: %1").arg(folders.size() - mostListed);
    QMessageBox box(QMessageBox::Question, tr("Move to the trash"), {}, QMessageBox::Cancel,
                    &m_list);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Move these folders to the trash, with all that is in them? Whatever they "
                   "released has spent its privacy budget all the same.") +
                "\n\n" + lines.join('\n'));
    QPushButton* confirm = box.addButton(tr("Move to the trash"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmTrash");
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == confirm)
        changeEach(folders, moveToTrash);
}

void RunCommands::changeEach(const QStringList& folders,
                             const std::function<void(const QString&)>& change) {
    m_background.run(
        [folders, change] {
            std::ranges::for_each(folders, change);
            return true;
        },
        [this](bool) {
            m_runs.refresh();
            m_studies.refresh();
        },
        std::bind_front(&RunCommands::report, this));
}

void RunCommands::report(const std::vector<Problem>& problems) {
    emit failed(translated(problems.front().describe()));
}

} // namespace pb
