#include "app/gui/arrangements.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QSettings>

namespace pb {
namespace {

/// A layout that was saved with other panels is not restored.
constexpr int kLayoutVersion = 3;

QString settingsKey(Arrangement arrangement) {
    return "arrangements/" + QString::number(static_cast<int>(arrangement));
}

} // namespace

Arrangements::Arrangements(QMainWindow& window, const Panels& panels)
    : QObject(&window), m_window(window), m_switches(new QActionGroup(this)),
      m_runs(dock("runsDock", tr("Runs"), panels.runs)),
      m_docks{
          {{dock("experimentDock", tr("Experiment"), panels.experiment),
            dock("budgetDock", tr("Privacy budget"), panels.budget),
            dock("yamlDock", tr("YAML"), panels.yaml), dock("dataDock", tr("Data"), panels.data)},
           {dock("monitorDock", tr("Monitor"), panels.monitor)},
           {dock("scatterDock", tr("Figures"), panels.scatter),
            dock("resultsDock", tr("Results"), panels.results)},
           {dock("startDock", tr("Start"), panels.start)}}},
      m_budget(m_docks.front().at(1)), m_tuner(dock("tunerDock", tr("Tuner"), panels.tuner)),
      m_study(dock("studyDock", tr("Study"), panels.study)) {
    window.setDockNestingEnabled(true);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    connect(m_tuner, &QDockWidget::visibilityChanged, this, &Arrangements::tunerVisibilityChanged);
    connect(m_study, &QDockWidget::visibilityChanged, this, &Arrangements::studyVisibilityChanged);
    for (const QString& title : {tr("Design"), tr("Monitor"), tr("Compare"), tr("Start")}) {
        const auto index = static_cast<int>(m_switches->actions().size());
        QAction* action = m_switches->addAction(title);
        action->setCheckable(true);
        action->setObjectName("arrangement" + QString::number(index));
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        connect(action, &QAction::triggered, this,
                [this, index] { show(static_cast<Arrangement>(index)); });
    }
    m_switches->actions().back()->setShortcut(QKeySequence::New);
    m_docks.back().front()->setTitleBarWidget(new QWidget); // a page, not a panel to move
}

void Arrangements::show(Arrangement arrangement) {
    if (m_current == arrangement)
        return;
    save();
    m_current = arrangement;
    m_switches->actions().at(static_cast<int>(arrangement))->setChecked(true);
    if (!m_window.restoreState(QSettings().value(settingsKey(arrangement)).toByteArray(),
                               kLayoutVersion))
        reset();
    if (arrangement == Arrangement::Start)
        m_docks.back().front()->widget()->setFocus();
}

void Arrangements::reset() {
    for (QDockWidget* any : m_window.findChildren<QDockWidget*>()) {
        any->setFloating(false);
        m_window.addDockWidget(any == m_runs ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea,
                               any, Qt::Horizontal);
        any->setVisible(any == m_runs && m_current != Arrangement::Start);
    }
    const QList<QDockWidget*>& docks =
        m_docks.at(static_cast<int>(m_current.value_or(Arrangement::Design)));
    for (QDockWidget* wanted : docks)
        wanted->show();
    if (docks.contains(m_budget)) {
        for (QDockWidget* tab : {m_tuner, m_study}) {
            tab->show();
            m_window.tabifyDockWidget(m_budget, tab);
        }
        m_budget->raise();
    }
    constexpr int listWidth = 230;
    // The last panel goes under the first.
    const QList<QDockWidget*> columns = docks.first(std::max<qsizetype>(1, docks.size() - 1));
    if (docks.size() > 1) {
        const int below = m_window.height() * (m_current == Arrangement::Design ? 35 : 29) / 100;
        m_window.splitDockWidget(docks.front(), docks.back(), Qt::Vertical);
        m_window.resizeDocks({docks.front(), docks.back()}, {m_window.height() - below, below},
                             Qt::Vertical);
    }
    const int share = (m_window.width() - listWidth) / static_cast<int>(columns.size());
    m_window.resizeDocks(QList{m_runs} + columns,
                         QList{listWidth} + QList<int>(columns.size(), share), Qt::Horizontal);
}

void Arrangements::save() const {
    if (m_current)
        QSettings().setValue(settingsKey(*m_current), m_window.saveState(kLayoutVersion));
}

void Arrangements::showTuner(bool showsTuner) {
    (showsTuner ? m_tuner : m_budget)->raise();
}

void Arrangements::showStudy() {
    m_study->raise();
}

void Arrangements::showRuns() {
    if (m_current == Arrangement::Start)
        show(Arrangement::Monitor);
    m_runs->show();
}

QList<QAction*> Arrangements::switches() const {
    QList<QAction*> actions = m_switches->actions();
    actions.move(static_cast<int>(Arrangement::Start), 0);
    return actions;
}

QList<QAction*> Arrangements::panelToggles() const {
    QList<QAction*> toggles;
    for (const QDockWidget* any : m_window.findChildren<QDockWidget*>())
        if (!m_docks.back().contains(any))
            toggles << any->toggleViewAction();
    return toggles;
}

QDockWidget* Arrangements::dock(const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
    return dock;
}

} // namespace pb
