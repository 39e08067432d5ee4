#include "app/gui/start_page.h"

#include "app/gui/recent_files.h"
#include "config/experiment.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace pb {
namespace {

enum Column : std::uint8_t { Name, Detail, ColumnCount };

void addRow(QTreeWidget& list, const QString& name, const QString& fileOrPreset) {
    auto* row = new QTreeWidgetItem(&list, {name});
    QFont bold = list.font();
    bold.setBold(true);
    row->setFont(Name, bold);
    row->setData(Name, Qt::UserRole, fileOrPreset);
    row->setSizeHint(Detail, {0, list.fontMetrics().height() * 3 / 2});
}

void setDetail(QTreeWidgetItem& row, const QString& detail) {
    row.setText(Detail, detail);
    row.setToolTip(Detail, plainToolTip(detail));
    row.setData(Name, Qt::AccessibleDescriptionRole, detail);
}

QStringList descriptionsOf(const QStringList& presets) {
    QStringList descriptions;
    for (const QString& preset : presets)
        descriptions << QCoreApplication::translate(
            "presets",
            toText(
                Experiment::read(Document::open(preset)).settings.value("experiment.description"))
                .c_str());
    return descriptions;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& actions)
    : m_presets(makeList("presets", tr("Presets"))),
      m_recent(makeList("recentFiles", tr("Recent files"))),
      m_noRecent(plainLabel(tr("The experiments that you open or save will be listed here."))) {
    QLabel* title = headingLabel(tr("What does privacy cost your model?"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    title->setFont(large);
    m_noRecent->setAlignment(Qt::AlignTop);
    m_recent->setTextElideMode(Qt::ElideMiddle);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(24, 16, 24, 16);
    grid->setHorizontalSpacing(24);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(
        plainLabel(
            tr("The demo compares plain, private and federated training on synthetic "
               "images, in under a minute. To begin your own experiment, double-click a "
               "preset, or drop a YAML file, your data or a folder of runs on this window.")),
        1, 0, 1, 2);
    grid->addLayout(buttons, 2, 0, 1, 2);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        button->setObjectName("start." + action->objectName());
        button->setAutoDefault(true); // so that Enter presses it
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    grid->setRowMinimumHeight(3, 8);
    grid->addWidget(headingLabel(m_presets->accessibleName()), 4, 0);
    grid->addWidget(headingLabel(m_recent->accessibleName()), 4, 1);
    grid->addWidget(m_presets, 5, 0);
    grid->addWidget(m_recent, 5, 1);
    grid->addWidget(m_noRecent, 5, 1);
    grid->setRowStretch(5, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_presets);
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_presets->topLevelItemCount() == 0)
        listPresets();
    listRecentFiles();
}

QTreeWidget* StartPage::makeList(const char* name, const QString& title) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setColumnCount(ColumnCount);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->header()->setSectionResizeMode(Name, QHeaderView::ResizeToContents);
    connect(list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        emit chosen(row->data(Name, Qt::UserRole).toString());
    });
    return list;
}

void StartPage::listPresets() {
    const QStringList presets = presetNames();
    for (const QString& preset : presets)
        addRow(*m_presets, preset, preset);
    m_reader.run([presets] { return descriptionsOf(presets); },
                 [this](const QStringList& descriptions) {
                     for (int row = 0; row < descriptions.size(); ++row)
                         setDetail(*m_presets->topLevelItem(row), descriptions[row]);
                 },
                 [](const std::vector<Problem>&) {}); // opening the preset reports it
}

void StartPage::listRecentFiles() {
    const QStringList files = recentFiles();
    m_recent->clear();
    for (int row = 0; row < files.size(); ++row) {
        const QFileInfo file(files[row]);
        addRow(*m_recent, file.fileName(), file.filePath());
        setDetail(*m_recent->topLevelItem(row), file.path());
    }
    m_recent->setVisible(!files.isEmpty());
    m_noRecent->setVisible(files.isEmpty());
}

} // namespace pb
