#include "app/gui/compare_panel.h"

#include "analysis/cell_captions.h"
#include "app/gui/action_row.h"
#include "app/gui/bundle_dialog.h"
#include "store/figure_edits_file.h"
#include "widgets/choices.h"
#include "widgets/figure_editor.h"
#include "widgets/figure_view.h"
#include "widgets/labels.h"
#include "widgets/scatter_controls.h"

namespace pb {

ComparePanel::ComparePanel(ComparedRuns& compared)
    : m_compared(compared), m_studies(narrowList()), m_figures(narrowList()),
      m_controls(new ScatterControls), m_problem(problemLabel()), m_view(new FigureView) {
    m_studies->setObjectName("comparedStudy");
    m_figures->setObjectName("comparedFigure");
    m_figures->setMaxVisibleItems(24);
    m_problem->setObjectName("compareProblem");
    m_view->setObjectName("tradeoff");
    m_view->setDescriber(
        [this](const MarkerSource& source) { return detailsOf(m_shown->comparison, source); });

    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Runs of"), m_studies, 2);
    addLabelled(*row, tr("Figure"), m_figures, 2);
    row->addLayout(actionRow(createActions()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(m_controls);
    layout->addWidget(m_problem);
    layout->addWidget(m_view, 1);

    connect(&compared, &ComparedRuns::changed, this, &ComparePanel::listFigures);
    connect(&compared.studies(), &StudiesModel::changed, this, &ComparePanel::listStudies);
    connect(m_studies, &QComboBox::currentIndexChanged, this, [this] {
        m_view->resetZoom();
        m_compared.setStudy(m_studies->currentData().toString());
    });
    connect(m_figures, &QComboBox::currentIndexChanged, this, &ComparePanel::draw);
    connect(m_controls, &ScatterControls::chosen, this, [this](const ScatterChoice& choice) {
        FigureEdits edits = m_edits[plan().id];
        edits.choose(choice, plan().scatter.value_or(choice));
        save(plan().id, edits);
    });
    connect(m_view, &FigureView::markerClicked, this, [this](const MarkerSource& source) {
        emit m_compared.openRequested(folderOf(m_shown->comparison, source));
    });
    compared.showIn(this);
    listStudies();
    listFigures();
}

QList<QAction*> ComparePanel::createActions() {
    QAction* exportPlot = m_view->actions().front();
    exportPlot->setObjectName("exportTradeoff");
    QAction* edit = m_view->addAction(tr("Edit plot…"), this, &ComparePanel::askToEdit);
    edit->setObjectName("editFigure");
    QAction* exportAll = addAction(tr("Export bundle…"), this, [this] {
        (new BundleDialog(m_compared.folder(), this))->open();
    });
    exportAll->setObjectName("exportBundle");
    exportAll->setToolTip(tr("Write every figure and table, the YAML and the methods"));
    return {edit, exportPlot, exportAll};
}

void ComparePanel::listStudies() {
    std::vector<const StudySummary*> studies;
    studies.reserve(m_compared.studies().studies().size());
    for (const auto& entry : m_compared.studies().studies())
        studies.push_back(&entry.second.study);
    std::ranges::sort(studies, std::greater(), &StudySummary::created);
    Choices choices = {{tr("the whole workspace"), QString()}};
    for (const StudySummary* study : studies)
        choices.emplace_back(QString::fromStdString(study->id),
                             QString::fromStdString(study->folder));
    setChoices(*m_studies, choices, m_compared.study());
}

void ComparePanel::listFigures() {
    m_shown = m_compared.snapshot();
    Choices choices;
    for (const FigurePlan& one : m_shown->plans)
        choices.emplace_back(translated(one.title), QString::fromStdString(one.id));
    setChoices(*m_figures, choices, m_figures->currentData().toString());

    const FigureEditsFile file(m_shown->comparison, m_compared.folder());
    if (std::exchange(m_editsPath, file.path()) != file.path() || !m_hasUnsavedEdits) {
        m_hasUnsavedEdits = false;
        m_edits.clear();
        showProblem({});
        try {
            if (!m_shown->comparison.cells.empty())
                m_edits = file.read();
        } catch (const Error& error) {
            showProblem(error.message());
        }
    }
    draw();
}

void ComparePanel::draw() {
    const FigureEdits& edits = m_edits[plan().id];
    try {
        m_view->setFigure(plan().build(edits));
    } catch (const Error& error) {
        m_view->setFigure({.id = plan().id, .title = plan().title, .placeholder = error.message()});
    }
    const std::optional<ScatterChoice>& usual = plan().scatter;
    m_controls->setVisible(usual && !m_shown->comparison.cells.empty());
    if (usual)
        m_controls->setChoice(edits.scatter.value_or(*usual), m_view->figure());
    for (QAction* action : {m_view->actions().front(), m_view->actions().back()}) // export and edit
        action->setEnabled(!m_view->figure().isEmpty());
    actions().front()->setEnabled(!m_shown->comparison.cells.empty());
}

void ComparePanel::askToEdit() {
    const std::string id = plan().id;
    try {
        auto* editor =
            new FigureEditor(plan().unedited(m_edits[id]), m_edits[id], plan().scatter, this);
        connect(editor, &FigureEditor::edited, this,
                [this, id](const FigureEdits& edits) { save(id, edits); });
        editor->open();
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

void ComparePanel::save(const std::string& figure, const FigureEdits& edits) {
    m_edits[figure] = edits;
    m_view->resetZoom(); // it would hide edited limits
    try {
        const FigureEditsFile file(m_shown->comparison, m_compared.folder());
        for (const auto& [id, one] : m_edits)
            if (id == figure || (m_hasUnsavedEdits && one != FigureEdits()))
                file.write(id, one);
        m_hasUnsavedEdits = false;
        showProblem({});
    } catch (const Error& error) {
        m_hasUnsavedEdits = true;
        showProblem(Message::tr("The edits are not saved. %1").arg(error.message()));
    }
    draw();
}

void ComparePanel::showProblem(const Message& problem) {
    m_problem->setText(translated(problem));
    m_problem->setVisible(!problem.empty());
}

const FigurePlan& ComparePanel::plan() const {
    return m_shown->plans.at(m_figures->currentIndex());
}

} // namespace pb
