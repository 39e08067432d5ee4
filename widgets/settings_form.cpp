#include "widgets/settings_form.h"

#include "config/schema.h"
#include "config/structure.h"
#include "config/writer.h"
#include "io/files.h"
#include "widgets/choices.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QStyle>
#include <set>

namespace pb {
namespace {

/// The outer braces may be left out. Anything else becomes one text, which the reader refuses.
Value structureTyped(const std::string& text) {
    const bool isEnclosed = text.starts_with('{') || text.starts_with('[');
    try {
        return dump(text.find(':') == std::string::npos || isEnclosed
                        ? parseStructure(text)
                        : parseStructure('{' + text + '}'));
    } catch (const InputError&) {
        return dump(text);
    }
}

Value valueTyped(const SettingSpec& spec, const std::string& text) {
    if (spec.kind == Kind::Structure && !text.empty())
        return structureTyped(text);
    try {
        return text.empty() ? Value() : spec.parse(text);
    } catch (const InputError&) {
        return text;
    }
}

/// Such a list starts with an entry that leaves the setting out.
bool isOptional(const SettingSpec& spec) {
    return std::holds_alternative<std::monostate>(spec.fallback);
}

void showChoice(QComboBox& list, const SettingSpec& spec, const QString& text, bool isGiven) {
    const bool isLeftOut = isOptional(spec) && !isGiven;
    if (isOptional(spec))
        list.setItemText(0, isLeftOut && !text.isEmpty() ? SettingsForm::tr("default: %1").arg(text)
                                                         : SettingsForm::tr("default"));
    list.setCurrentIndex(isLeftOut ? 0 : list.findData(text));
}

void showValue(QWidget* editor, const SettingSpec& spec, const Value& value, bool isGiven,
               bool hasProblem) {
    const bool isStructure = spec.kind == Kind::Structure && !toText(value).empty();
    const QString text = QString::fromStdString(isStructure ? toYaml(spec, value) : toText(value));
    if (auto* box = qobject_cast<QCheckBox*>(editor)) {
        box->setChecked(std::get<bool>(value));
    } else if (auto* list = qobject_cast<QComboBox*>(editor)) {
        showChoice(*list, spec, text, isGiven);
    } else if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        line->setPlaceholderText(text);
        // What is being typed stays, and so does a rejected value, beside its problem.
        const QString shown = isGiven ? text : QString();
        if (!line->isModified() && (isGiven || !hasProblem) && line->text() != shown) {
            line->setText(shown);
            if (isStructure)
                line->setCursorPosition(0);
        }
    }
}

QWidget* sideBySide(QWidget* editor, QWidget* companion) {
    editor->setFixedWidth(editor->fontMetrics().horizontalAdvance("0.00000000"));
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addWidget(editor);
    layout->addWidget(companion, 1);
    return layout->parentWidget();
}

} // namespace

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this)) {
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(4);
}

void SettingsForm::addHeading(const QString& title) {
    QLabel* heading = m_headings.emplace_back(headingLabel(title));
    heading->setContentsMargins(0, m_fields.empty() ? 0 : 10, 0, 0);
    m_layout->addRow(heading);
}

QWidget* SettingsForm::addField(const SettingSpec& spec, QWidget* companion) {
    QWidget* editor = makeEditor(spec);
    const Field field{&spec, editor, companion != nullptr ? sideBySide(editor, companion) : editor,
                      problemLabel(), m_headings.empty() ? nullptr : m_headings.back()};
    editor->setObjectName(spec.key);
    field.row->setToolTip(plainToolTip(translated(
        Message::tr("%1\n\n%2: %3").arg(spec.help).arg(spec.key).arg(spec.allowedValues()))));
    const QString label = translated(spec.label);
    adopt(editor, label);
    if (companion != nullptr)
        adopt(companion, label);
    m_layout->addRow(label, field.row);
    m_layout->addRow(field.problem);
    m_fields.push_back(field);
    return editor;
}

void SettingsForm::addSection(std::string_view prefix, const SettingsForm* other) {
    for (const SettingSpec& spec : schema()) {
        const bool isElsewhere =
            other != nullptr && std::ranges::count(other->m_fields, &spec, &Field::spec) > 0;
        if (spec.key.starts_with(prefix) && spec.choices.size() != 1 && !isElsewhere)
            addField(spec);
    }
}

void SettingsForm::addRow(const QString& label, QWidget* field) {
    adopt(field, label);
    m_layout->addRow(label, field);
}

void SettingsForm::adopt(QWidget* field, const QString& label) {
    field->setAccessibleName(label);
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
}

void SettingsForm::display(const Experiment& experiment, const std::vector<Problem>& problems,
                           const std::vector<std::string>& hiddenKeys) {
    setEnabled(experiment.isWellFormed);
    if (!experiment.isWellFormed)
        return;
    std::set<const QLabel*> headingsInUse;
    for (const auto& [spec, editor, row, problemLabel, heading] : m_fields) {
        const auto problem = std::ranges::find(
            problems, spec, [](const Problem& one) { return findSetting(one.key); });
        const bool hasProblem = problem != problems.end();
        const bool isWanted =
            spec->isUsed(experiment.settings) && std::ranges::count(hiddenKeys, spec->key) == 0;
        m_layout->setRowVisible(row, isWanted || hasProblem);
        if (isWanted || hasProblem)
            headingsInUse.insert(heading);
        m_layout->setRowVisible(problemLabel, hasProblem);
        problemLabel->setText(hasProblem ? translated(problem->message) : QString());
        showValue(editor, *spec, experiment.settings.value(spec->key),
                  experiment.given.contains(spec->key), hasProblem);
        const bool isTuned =
            std::ranges::count(experiment.space.dimensions, spec->key, &Dimension::key) > 0;
        row->setEnabled(!isTuned);
        if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && isTuned) {
            line->clear();
            line->setPlaceholderText(tr("tuned"));
        }
    }
    for (QLabel* heading : m_headings)
        m_layout->setRowVisible(heading, headingsInUse.contains(heading));
}

void SettingsForm::offerOnly(const std::string& key,
                             const std::function<bool(const std::string&)>& isOffered) {
    auto* list = findChild<QComboBox*>(QString::fromStdString(key));
    for (const std::string& choice : findSetting(key)->choices)
        setOffered(*list, list->findData(QString::fromStdString(choice)), isOffered(choice));
}

bool SettingsForm::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the form must not change the list that happens to pass under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

QWidget* SettingsForm::makeEditor(const SettingSpec& spec) {
    if (spec.kind == Kind::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, &spec](bool on) { emit edited(spec, on); });
        return box;
    }
    if (spec.kind != Kind::Choice)
        return makeLineEdit(spec);
    QComboBox* list = narrowList();
    if (isOptional(spec))
        list->addItem(tr("default"));
    for (const std::string& choice : spec.choices)
        list->addItem(QString::fromStdString(choice), QString::fromStdString(choice));
    connect(list, &QComboBox::activated, this, [this, list, &spec](int index) {
        emit edited(spec, valueTyped(spec, list->itemData(index).toString().toStdString()));
    });
    return list;
}

QWidget* SettingsForm::makeLineEdit(const SettingSpec& spec) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line, &spec] {
        if (!line->isModified())
            return;
        line->setModified(false);
        emit edited(spec, valueTyped(spec, line->text().trimmed().toStdString()));
    });
    if (spec.isPath())
        addBrowser(*line, spec, spec.kind);
    if (spec.key == "dataset.data_path") // a table or an archive will do as well as a folder
        addBrowser(*line, spec, Kind::File);
    return line;
}

void SettingsForm::addBrowser(QLineEdit& line, const SettingSpec& spec, Kind kind) {
    const bool isFolder = kind == Kind::Folder;
    QAction* browse = line.addAction(
        style()->standardIcon(isFolder ? QStyle::SP_DirOpenIcon : QStyle::SP_FileIcon),
        QLineEdit::TrailingPosition);
    browse->setObjectName(spec.key + (isFolder ? ".folder" : ".file"));
    browse->setText(isFolder ? tr("Choose a folder") : tr("Choose a file"));
    connect(browse, &QAction::triggered, this, [this, &line, &spec, isFolder] {
        const QString title = translated(spec.label);
        const QString path = isFolder ? QFileDialog::getExistingDirectory(this, title, line.text())
                                      : QFileDialog::getOpenFileName(this, title, line.text());
        if (!path.isEmpty())
            emit edited(spec, path.toStdString());
    });
}

} // namespace pb
