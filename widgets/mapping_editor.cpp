#include "widgets/mapping_editor.h"

#include "config/schema.h"
#include "config/structure.h"
#include "io/files.h"
#include "widgets/labels.h"
#include "widgets/setting_hints.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QVBoxLayout>

namespace pb {
namespace {

constexpr int kMostVisibleRows = 7;

class KeyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        QStringList keys;
        for (const SettingSpec& spec : schema())
            if (!spec.key.starts_with("study."))
                keys << QString::fromStdString(spec.key);
        auto* line = new QLineEdit(parent);
        auto* completer = new QCompleter(keys, line);
        completer->setFilterMode(Qt::MatchContains);
        line->setCompleter(completer);
        return line;
    }
};

/// Cells leave out the brackets that their column implies.
QString cellText(const Json& value, bool isList) {
    const QString text = value.is_null() ? QString() : QString::fromStdString(toFlowYaml(value));
    return (isList ? value.is_array() : value.is_object()) ? text.mid(1, text.size() - 2) : text;
}

Json cellValue(const QString& text, bool isList) {
    const bool isEnclosed = (text.startsWith('{') && text.endsWith('}')) ||
                            (text.startsWith('[') && text.endsWith(']'));
    return parseStructure(
        (isEnclosed ? text : QString(isList ? "[%1]" : "{%1}").arg(text)).toStdString());
}

} // namespace

MappingEditor::MappingEditor(const SettingSpec& spec, Rows rows)
    : m_spec(spec), m_rows(rows), m_table(new QTableWidget(1, 2)),
      m_remove(new QPushButton(tr("Remove"))), m_problem(problemLabel()) {
    const bool isList = rows == Rows::SettingValues;
    m_table->setObjectName(spec.key);
    m_table->setAccessibleName(translated(spec.label));
    m_table->setHorizontalHeaderLabels(
        isList ? QStringList{tr("Setting"), tr("Values, as in 0.5, 1")}
               : QStringList{tr("Name"), tr("Changes, as in training.epochs: 2")});
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(0, fontMetrics().averageCharWidth() * (isList ? 28 : 13));
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false); // or Tab could never leave it
    m_table->setWhatsThis(plainToolTip(helpFor(spec)));
    if (isList)
        m_table->setItemDelegateForColumn(0, new KeyDelegate(this));
    m_remove->setObjectName(spec.key + ".remove");
    m_remove->setAccessibleName(tr("Remove the row of %1").arg(translated(spec.label)));
    m_remove->setEnabled(false);
    m_problem->setObjectName(spec.key + ".problem");

    QLabel* title = headingLabel(translated(spec.label));
    title->setToolTip(m_table->whatsThis());
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 4);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_table);
    layout->addWidget(m_problem);
    fitRows();

    connect(m_table, &QTableWidget::cellChanged, this, &MappingEditor::report);
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_remove->setEnabled(row >= 0); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_table->removeRow(m_table->currentRow());
        report();
    });
}

void MappingEditor::display(const Experiment& experiment, const std::vector<Problem>& problems) {
    setEnabled(experiment.isWellFormed);
    if (!experiment.isWellFormed)
        return;
    const auto problem = std::ranges::find(problems, m_spec.key, &Problem::key);
    showProblem(problem != problems.end() ? problem->message : Message());
    // A row that is half typed stays for as long as the document's value does.
    const std::string value = toText(experiment.settings.value(m_spec.key));
    if (std::exchange(m_shown, value) != value)
        fill();
}

void MappingEditor::fill() {
    const QSignalBlocker quiet(m_table);
    const Json written = Json::parse(m_shown, nullptr, false);
    const Json mapping = written.is_object() ? written : Json::object();
    m_table->clearContents();
    m_table->setRowCount(static_cast<int>(mapping.size()));
    int row = 0;
    for (const auto& [name, value] : mapping.items()) {
        int column = 0;
        for (const QString& text :
             {QString::fromStdString(name), cellText(value, m_rows == Rows::SettingValues)}) {
            auto* item = new QTableWidgetItem(text);
            item->setToolTip(plainToolTip(text));
            m_table->setItem(row, column++, item);
        }
        ++row;
    }
    fitRows();
}

void MappingEditor::fitRows() {
    const int last = m_table->rowCount() - 1;
    if (last < 0 || !textAt(last, 0).isEmpty() || !textAt(last, 1).isEmpty())
        m_table->insertRow(last + 1);
    m_table->setFixedHeight(
        m_table->horizontalHeader()->sizeHint().height() + 2 * m_table->frameWidth() +
        std::min(m_table->rowCount(), kMostVisibleRows) * m_table->rowHeight(0));
}

void MappingEditor::report() try {
    fitRows();
    const bool isList = m_rows == Rows::SettingValues;
    Json mapping = Json::object();
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const std::string name = textAt(row, 0).toStdString();
        if (name.empty() || (isList && textAt(row, 1).isEmpty()))
            continue;
        if (mapping.contains(name))
            throw InputError(Message::tr("'%1' appears twice. Keep one.").arg(name));
        mapping[name] = cellValue(textAt(row, 1), isList);
    }
    emit edited(m_spec, mapping.empty() ? Value() : Value(dump(mapping)));
} catch (const InputError& error) {
    showProblem(error.message());
}

void MappingEditor::showProblem(const Message& problem) {
    m_problem->setText(translated(problem));
    m_problem->setVisible(!problem.empty());
}

QString MappingEditor::textAt(int row, int column) const {
    const QTableWidgetItem* item = m_table->item(row, column);
    return item != nullptr ? item->text().trimmed() : QString();
}

} // namespace pb
