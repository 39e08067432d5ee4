#include "widgets/figure_editor.h"

#include "base/text.h"
#include "io/files.h"
#include "widgets/choices.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace pb {
namespace {

constexpr int kNameRole = Qt::UserRole;          // the entry's unedited name
constexpr int kOwnColourRole = Qt::UserRole + 1; // set once its colour is edited

QLineEdit* textField(const QString& name, const std::optional<std::string>& edited,
                     const Message& usual) {
    auto* field = new QLineEdit(edited ? QString::fromStdString(*edited) : translated(usual));
    field->setObjectName(name);
    return field;
}

std::optional<std::string> editedText(const QLineEdit& field, const QString& usual) {
    return field.text() == usual ? std::nullopt : std::optional(field.text().toStdString());
}

QLineEdit* numberField(const QString& name, std::optional<double> value) {
    auto* field = new QLineEdit(value ? QString::fromStdString(formatExactly(*value)) : QString());
    field->setObjectName(name);
    field->setPlaceholderText(FigureEditor::tr("automatic"));
    return field;
}

std::optional<double> numberIn(const QLineEdit& field) {
    const std::string text = field.text().trimmed().toStdString();
    const auto number = parseNumber(text);
    if (!text.empty() && !number)
        throw InputError(Message::tr("'%1' is not a number, such as 0.5 or 1e-3.").arg(text));
    return number;
}

} // namespace

FigureEditor::FigureEditor(const Figure& figure, FigureEdits edits,
                           std::optional<ScatterChoice> usual, QWidget* parent)
    : QDialog(parent), m_edits(std::move(edits)), m_usual(std::move(usual)),
      m_usualTitle(translated(figure.title)),
      m_title(textField("figureTitle", m_edits.title, figure.title)), m_legend(new QComboBox),
      m_labels(new QCheckBox(tr("Labels"))), m_notes(new QCheckBox(tr("Notes"))),
      m_entries(new QTreeWidget), m_problem(problemLabel()) {
    setWindowTitle(tr("Edit plot"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(620);
    m_problem->setObjectName("editProblem");
    m_legend->setObjectName("legendPlace");
    m_legend->addItems({tr("above"), tr("below"), tr("hidden")});
    m_legend->setCurrentIndex(static_cast<int>(m_edits.legend));
    m_labels->setChecked(m_edits.showsLabels);
    m_notes->setChecked(m_edits.showsNotes);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Title"), m_title);
    const ScatterChoice choice = m_edits.scatter.value_or(ScatterChoice());
    m_axes.push_back(addAxis(*form, "X", figure.x, m_edits.x, choice.preferredX));
    m_axes.push_back(addAxis(*form, "Y", figure.y, m_edits.y, choice.preferredY));
    auto* parts = new QHBoxLayout;
    parts->addWidget(m_legend, 1);
    parts->addWidget(m_labels);
    parts->addWidget(m_notes);
    form->addRow(tr("Legend"), parts);
    addEntries(*form, figure);
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Apply |
                             QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    form->addRow(m_problem);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &FigureEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FigureEditor::reject);
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this,
            &FigureEditor::apply);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] {
                emit edited({});
                QDialog::accept();
            });
}

void FigureEditor::accept() {
    if (apply())
        QDialog::accept();
}

FigureEditor::AxisFields FigureEditor::addAxis(QFormLayout& form, const QString& name,
                                               const Axis& axis, const AxisEdits& edits,
                                               std::optional<double> preferred) {
    AxisFields fields{axis, textField("label" + name, edits.label, axis.label),
                      numberField("lower" + name, edits.lower),
                      numberField("upper" + name, edits.upper),
                      numberField("preferred" + name, preferred)};
    form.addRow(tr("%1 label").arg(name), fields.label);
    auto* row = new QHBoxLayout;
    row->addWidget(fields.lower);
    addLabelled(*row, tr("to"), fields.upper);
    if (m_usual) {
        addLabelled(*row, tr("preferred region's edge"), fields.preferred);
    } else {
        fields.preferred->setParent(this);
        fields.preferred->hide();
    }
    form.addRow(tr("%1 from").arg(name), row);
    form.setRowVisible(row, !axis.hasOwnTicks);
    return fields;
}

void FigureEditor::addEntries(QFormLayout& form, const Figure& figure) {
    m_entries->setObjectName("entries");
    m_entries->setHeaderLabel(tr("Double-click an entry to rename it"));
    m_entries->setRootIsDecorated(false);
    std::vector<FigureEntry> entries = entriesOf(figure);
    std::ranges::stable_sort(entries, {}, [this](const FigureEntry& entry) {
        return std::ranges::find(m_edits.order, entry.name);
    });
    for (const auto& [name, colour] : entries) {
        auto* item = new QTreeWidgetItem(
            m_entries,
            {QString::fromStdString(m_edits.names.contains(name) ? m_edits.names[name] : name)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, kNameRole, QString::fromStdString(name));
        if (!colour)
            continue;
        const bool isOwn = m_edits.colours.contains(name);
        item->setData(0, Qt::DecorationRole,
                      isOwn ? QColor(m_edits.colours[name]) : Theme::colour(*colour));
        item->setData(0, kOwnColourRole, isOwn);
    }

    auto* buttons = new QVBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const auto& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
        return button;
    };
    addButton("entryUp", tr("Up"), [this] { moveEntry(-1); });
    addButton("entryDown", tr("Down"), [this] { moveEntry(1); });
    QPushButton* colour = addButton("entryColour", tr("Colour…"), [this] { askForColour(); });
    colour->setEnabled(false);
    connect(m_entries, &QTreeWidget::currentItemChanged, colour,
            [colour](const QTreeWidgetItem* item) {
                colour->setEnabled(item != nullptr && item->data(0, Qt::DecorationRole).isValid());
            });
    buttons->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(m_entries, 1);
    row->addLayout(buttons);
    form.addRow(tr("Entries"), row);
}

void FigureEditor::moveEntry(int by) {
    const int from = m_entries->currentIndex().row();
    if (from < 0 || from + by < 0 || from + by >= m_entries->topLevelItemCount())
        return;
    QTreeWidgetItem* item = m_entries->takeTopLevelItem(from);
    m_entries->insertTopLevelItem(from + by, item);
    m_entries->setCurrentItem(item);
    m_isReordered = true;
}

void FigureEditor::askForColour() {
    QTreeWidgetItem* item = m_entries->currentItem();
    auto* dialog = new QColorDialog(item->data(0, Qt::DecorationRole).value<QColor>(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [item](const QColor& colour) {
        item->setData(0, Qt::DecorationRole, colour);
        item->setData(0, kOwnColourRole, true);
    });
    dialog->open();
}

bool FigureEditor::apply() try {
    FigureEdits edits = m_edits;
    edits.title = editedText(*m_title, m_usualTitle);
    edits.x = read(m_axes.front());
    edits.y = read(m_axes.back());
    edits.legend = static_cast<LegendPlace>(m_legend->currentIndex());
    edits.showsLabels = m_labels->isChecked();
    edits.showsNotes = m_notes->isChecked();
    readEntries(edits);
    if (m_usual) {
        ScatterChoice choice = edits.scatter.value_or(*m_usual);
        choice.preferredX = numberIn(*m_axes.front().preferred);
        choice.preferredY = numberIn(*m_axes.back().preferred);
        edits.choose(choice, *m_usual);
    }
    m_problem->clear();
    emit edited(edits);
    return true;
} catch (const InputError& error) {
    m_problem->setText(translated(error.message()));
    return false;
}

AxisEdits FigureEditor::read(const AxisFields& fields) {
    AxisEdits edits{editedText(*fields.label, translated(fields.axis.label)),
                    numberIn(*fields.lower), numberIn(*fields.upper)};
    if (const Message problem = edits.problemWith(fields.axis); !problem.empty())
        throw InputError(problem);
    return edits;
}

/// The edits of entries that the figure lacks just now are kept.
void FigureEditor::readEntries(FigureEdits& edits) const {
    if (m_isReordered)
        edits.order.clear();
    for (int row = 0; row < m_entries->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *m_entries->topLevelItem(row);
        const std::string name = item.data(0, kNameRole).toString().toStdString();
        if (m_isReordered)
            edits.order.push_back(name);
        edits.names.erase(name);
        if (const std::string text = item.text(0).toStdString(); text != name)
            edits.names[name] = text;
        if (item.data(0, kOwnColourRole).toBool())
            edits.colours[name] =
                item.data(0, Qt::DecorationRole).value<QColor>().rgb() & 0xFFFFFFU;
    }
}

} // namespace pb
