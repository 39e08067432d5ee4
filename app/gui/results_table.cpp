#include "app/gui/results_table.h"

#include "widgets/choices.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <ranges>

namespace pb {

ResultsTable::ResultsTable(ComparedRuns& compared)
    : m_compared(compared), m_filter(new QLineEdit), m_shownSettings(new QComboBox),
      m_eachRun(new QCheckBox(tr("Each run"))), m_view(new QTableView), m_model(new ResultsModel),
      m_advice(plainLabel()) {
    m_filter->setObjectName("resultsFilter");
    m_filter->setClearButtonEnabled(true);
    m_filter->setPlaceholderText(tr("Words in the name, technique, data, privacy or settings"));
    m_shownSettings->setObjectName("shownSettings");
    m_shownSettings->addItems({tr("none"), tr("those that differ"), tr("all")});
    m_eachRun->setObjectName("eachRun");
    m_eachRun->setToolTip(tr("Rather than means and 95% intervals over a study's seeds"));
    m_model->setParent(this);
    m_view->setObjectName("results");
    m_view->setAccessibleName(tr("Results"));
    m_view->setModel(m_model);
    m_view->setTabKeyNavigation(false); // or Tab could never leave it
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setAlternatingRowColors(true);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setMinimumHeight(60);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setResizeContentsPrecision(40);
    m_view->sortByColumn(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);

    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_advice);

    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Filter"), m_filter, 1);
    addLabelled(*row, tr("Settings"), m_shownSettings);
    row->addWidget(m_eachRun);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);

    connect(&compared, &ComparedRuns::changed, this, [this] {
        m_settings.reset();
        fill();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &ResultsTable::fill);
    connect(m_shownSettings, &QComboBox::currentIndexChanged, this, &ResultsTable::fill);
    connect(m_eachRun, &QCheckBox::toggled, this, &ResultsTable::fill);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit m_compared.openRequested(m_model->folderAt(index.row()));
    });
    compared.showIn(this);
    fill();
}

void ResultsTable::fill() {
    ResultsModel::Contents contents{.snapshot = m_compared.snapshot(),
                                    .showsEachRun = m_eachRun->isChecked(),
                                    .settings = m_settings,
                                    .words = m_filter->text().split(' ', Qt::SkipEmptyParts)};
    const int shown = m_shownSettings->currentIndex();
    if (shown != NoSettings && m_settings == nullptr)
        loadSettings();
    else if (shown == DifferingSettings)
        contents.settingKeys = m_settings->differing();
    else if (shown == AllSettings)
        std::ranges::copy(std::views::keys(m_settings->values),
                          std::back_inserter(contents.settingKeys));
    m_model->setContents(std::move(contents));
    m_view->horizontalHeader()->setSortIndicator(m_model->sortedColumn(),
                                                 m_view->horizontalHeader()->sortIndicatorOrder());
    m_view->resizeColumnsToContents();
    m_advice->setText(m_compared.snapshot()->comparison.cells.empty()
                          ? tr("Each completed run gets a row here. Run an experiment or the demo.")
                          : tr("No row has all of these words. Shorten or clear the filter."));
    m_advice->setVisible(m_model->rowCount({}) == 0);
}

void ResultsTable::loadSettings() {
    if (std::exchange(m_isLoading, true))
        return;
    const auto snapshot = m_compared.snapshot();
    m_loader.run(
        [snapshot] {
            return std::make_shared<const CellSettings>(CellSettings::of(snapshot->comparison));
        },
        [this, snapshot](const std::shared_ptr<const CellSettings>& settings) {
            m_isLoading = false;
            if (snapshot == m_compared.snapshot())
                m_settings = settings;
            fill();
        },
        [this](const std::vector<Problem>& problems) {
            m_isLoading = false;
            m_shownSettings->setCurrentIndex(NoSettings);
            emit m_compared.failed(translated(problems.front().describe()));
        });
}

} // namespace pb
