#include "widgets/settings_form.h"

#include "config/schema.h"
#include "io/files.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QStyle>

namespace pb {
namespace {

Value valueTyped(const SettingSpec& spec, const std::string& text) {
    try {
        return text.empty() ? Value() : spec.parse(text);
    } catch (const InputError&) {
        return text;
    }
}

void showValue(QWidget* editor, const Value& value, bool isGiven, bool hasProblem) {
    const QString text = QString::fromStdString(toText(value));
    if (auto* box = qobject_cast<QCheckBox*>(editor)) {
        box->setChecked(std::get<bool>(value));
    } else if (auto* list = qobject_cast<QComboBox*>(editor)) {
        list->setCurrentText(text);
    } else if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        line->setPlaceholderText(text);
        // What is being typed stays, and so does a rejected value, beside its problem.
        const QString shown = isGiven ? text : QString();
        if (!line->isModified() && (isGiven || !hasProblem) && line->text() != shown)
            line->setText(shown);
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
    QLabel* heading = plainLabel(title);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, m_fields.empty() ? 0 : 10, 0, 0);
    m_layout->addRow(heading);
}

QWidget* SettingsForm::addField(const SettingSpec& spec, QWidget* companion) {
    QWidget* editor = makeEditor(spec);
    const Field field{&spec, editor, companion != nullptr ? sideBySide(editor, companion) : editor,
                      problemLabel()};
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
    for (const auto& [spec, editor, row, problemLabel] : m_fields) {
        const auto problem = std::ranges::find(
            problems, spec, [](const Problem& one) { return findSetting(one.key); });
        const bool hasProblem = problem != problems.end();
        const bool isWanted =
            spec->isUsed(experiment.settings) && std::ranges::count(hiddenKeys, spec->key) == 0;
        m_layout->setRowVisible(row, isWanted || hasProblem);
        m_layout->setRowVisible(problemLabel, hasProblem);
        problemLabel->setText(hasProblem ? translated(problem->message) : QString());
        showValue(editor, experiment.settings.value(spec->key),
                  experiment.given.contains(spec->key), hasProblem);
    }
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
    auto* list = new QComboBox;
    // A long choice must not widen the form beyond its panel.
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(8);
    for (const std::string& choice : spec.choices)
        list->addItem(QString::fromStdString(choice));
    connect(list, &QComboBox::activated, this,
            [this, &spec](int index) { emit edited(spec, spec.choices.at(index)); });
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
    if (spec.isPath()) {
        QAction* browse = line->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon),
                                          QLineEdit::TrailingPosition);
        browse->setText(tr("Browse"));
        connect(browse, &QAction::triggered, this, [this, line, &spec] {
            const QString title = translated(spec.label);
            const QString path = spec.kind == Kind::Folder
                                     ? QFileDialog::getExistingDirectory(this, title, line->text())
                                     : QFileDialog::getOpenFileName(this, title, line->text());
            if (!path.isEmpty())
                emit edited(spec, path.toStdString());
        });
    }
    return line;
}

} // namespace pb
