#include "widgets/settings_form.h"

#include "config/schema.h"
#include "config/structure.h"
#include "config/study.h"
#include "config/writer.h"
#include "io/files.h"
#include "widgets/choices.h"
#include "widgets/labels.h"
#include "widgets/setting_hints.h"

#include <QCheckBox>
#include <QEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMap>
#include <QStyle>
#include <QToolButton>
#include <algorithm>
#include <set>

namespace pb {
namespace {

constexpr qsizetype kLongLabel = 21;

/// The outer braces may be left out, as may the brackets of a list of whole numbers. Anything else
/// becomes one text, which the reader refuses.
Value structureTyped(const std::string& text) {
    const bool isEnclosed = text.starts_with('{') || text.starts_with('[');
    try {
        if (!isEnclosed && text.find_first_not_of("0123456789, ") == std::string::npos)
            return dump(parseStructure('[' + text + ']'));
        return dump(!text.contains(':') || isEnclosed ? parseStructure(text)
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

/// A study's own settings are the base of its cells, so they count if any cell uses them.
bool isUsedIn(const Experiment& experiment, const SettingSpec& spec) {
    return spec.isUsed(experiment.settings) ||
           (experiment.study &&
            std::ranges::any_of(experiment.study->cells, [&](const Study::Cell& cell) {
                return spec.isUsed(cell.experiment.settings);
            }));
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

/// Where the window has the setting's field.
QString panelOf(const SettingSpec& spec) {
    if (spec.key.starts_with("differential_privacy."))
        return SettingsForm::tr("Privacy budget");
    if (spec.key.starts_with("study."))
        return SettingsForm::tr("Study");
    return spec.key.starts_with("tune") ? SettingsForm::tr("Tuner")
                                        : SettingsForm::tr("Experiment");
}

} // namespace

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this)) {
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(4);
}

void SettingsForm::addHeading(const QString& title) {
    auto* fold = new QToolButton;
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setFocusPolicy(Qt::StrongFocus);
    fold->setAccessibleName(tr("More settings: %1").arg(title));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setIconSize({10, 10});
    connect(fold, &QToolButton::toggled, this, &SettingsForm::showRows);
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(0, m_fields.empty() ? 0 : 6, 0, 0);
    row->addWidget(headingLabel(title), 1);
    row->addWidget(fold);
    fold->hide();
    m_layout->addRow(row->parentWidget());
    m_sections.push_back({row->parentWidget(), fold});
}

void SettingsForm::addFoldedSection(const QString& title, const std::vector<std::string>& prefixes,
                                    const SettingsForm* other) {
    addHeading(title);
    m_sections.back().fold->setObjectName(prefixes.front() + "more");
    std::vector<const SettingSpec*> specs;
    for (const std::string& prefix : prefixes)
        specs.append_range(settingsUnder(prefix, other));
    std::ranges::stable_partition(specs,
                                  [](const SettingSpec* spec) { return isEssential(*spec); });
    for (const SettingSpec* spec : specs) {
        addField(*spec);
        m_fields.back().folds = !isEssential(*spec);
    }
}

QWidget* SettingsForm::makeSearch(const QString& name) {
    m_search = new QLineEdit;
    m_search->setObjectName(name);
    m_search->setAccessibleName(tr("Search settings"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_searchNote = plainLabel();
    m_searchNote->setObjectName(name + "Note");
    connect(m_search, &QLineEdit::textChanged, this, &SettingsForm::showRows);
    auto* box = new QVBoxLayout(new QWidget);
    box->setContentsMargins(9, 4, 9, 0);
    box->addWidget(m_search);
    box->addWidget(m_searchNote);
    m_searchNote->hide();
    return box->parentWidget();
}

QWidget* SettingsForm::addField(const SettingSpec& spec, QWidget* companion) {
    QWidget* editor = makeEditor(spec);
    const Field field{&spec, editor, companion != nullptr ? sideBySide(editor, companion) : editor,
                      problemLabel(),
                      m_sections.empty() ? std::nullopt : std::optional(m_sections.size() - 1)};
    editor->setObjectName(spec.key);
    const QString label = labelWithUnit(spec);
    adopt(editor, label);
    if (companion != nullptr)
        adopt(companion, label);
    // The longest label takes room from every field, so its unit goes on a second line.
    m_layout->addRow(label.size() > kLongLabel ? QString(label).replace(" (", "\n(") : label,
                     field.row);
    m_layout->addRow(field.problem);
    for (QWidget* part : {editor, companion, m_layout->labelForField(field.row)}) {
        if (part != nullptr) {
            part->setToolTip(plainToolTip(helpFor(spec)));
            part->setWhatsThis(part->toolTip()); // for Shift+F1
        }
    }
    m_fields.push_back(field);
    return editor;
}

std::vector<const SettingSpec*> SettingsForm::settingsUnder(std::string_view prefix,
                                                            const SettingsForm* other) {
    std::vector<const SettingSpec*> specs;
    for (const SettingSpec& spec : schema()) {
        const bool isElsewhere =
            other != nullptr && std::ranges::contains(other->m_fields, &spec, &Field::spec);
        if (spec.key.starts_with(prefix) && spec.choices.size() != 1 && !isElsewhere)
            specs.push_back(&spec);
    }
    return specs;
}

void SettingsForm::addSection(std::string_view prefix, const SettingsForm* other) {
    for (const SettingSpec* spec : settingsUnder(prefix, other))
        addField(*spec);
}

void SettingsForm::addRow(const QString& label, QWidget* field) {
    adopt(field, label);
    field->setWhatsThis(field->toolTip());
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
    for (Field& field : m_fields) {
        const SettingSpec* spec = field.spec;
        QWidget* editor = field.editor;
        const auto problem = std::ranges::find(
            problems, spec, [](const Problem& one) { return findSetting(one.key); });
        const bool hasProblem = problem != problems.end();
        const bool isGiven = experiment.given.contains(spec->key);
        field.isWanted = hasProblem || (isUsedIn(experiment, *spec) &&
                                        !std::ranges::contains(hiddenKeys, spec->key));
        field.standsOut = isGiven || hasProblem;
        field.problem->setText(hasProblem ? translated(problem->message) : QString());
        editor->setAccessibleDescription((field.problem->text() + ' ' + helpFor(*spec)).trimmed());
        showValue(editor, *spec, experiment.settings.value(spec->key), isGiven, hasProblem);
        const bool isTuned =
            std::ranges::count(experiment.space.dimensions, spec->key, &Dimension::key) > 0;
        field.row->setEnabled(!isTuned);
        if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && isTuned) {
            line->clear();
            line->setPlaceholderText(tr("tuned"));
        }
    }
    showRows();
}

void SettingsForm::showRows() {
    const QStringList words =
        m_search != nullptr ? m_search->text().split(' ', Qt::SkipEmptyParts) : QStringList();
    std::set<std::optional<std::size_t>> sectionsInUse;
    std::multiset<std::optional<std::size_t>> foldable;
    bool hasMatch = false;
    for (const Field& field : m_fields) {
        const bool hasProblem = !field.problem->text().isEmpty();
        bool isShown = field.isWanted;
        if (!words.isEmpty()) {
            const bool isMatch = isShown && matches(*field.spec, words);
            hasMatch = hasMatch || isMatch;
            isShown = isMatch || hasProblem;
        } else if (isShown && field.folds && !field.standsOut && field.section) {
            foldable.insert(field.section);
            // One that has just been cleared must not vanish under the user's hands.
            isShown = m_sections[*field.section].fold->isChecked() || field.editor->hasFocus();
        }
        m_layout->setRowVisible(field.row, isShown);
        m_layout->setRowVisible(field.problem, hasProblem);
        if (isShown)
            sectionsInUse.insert(field.section);
    }
    for (std::size_t index = 0; index < m_sections.size(); ++index) {
        const auto& [heading, fold] = m_sections[index];
        m_layout->setRowVisible(heading, sectionsInUse.contains(index) || foldable.contains(index));
        fold->setVisible(foldable.contains(index));
        fold->setText(fold->isChecked() ? tr("Fewer") : tr("%1 more").arg(foldable.count(index)));
        fold->setArrowType(fold->isChecked() ? Qt::UpArrow : Qt::DownArrow);
    }
    if (m_search != nullptr)
        showSearchNote(words, hasMatch);
}

/// Accounts for the matches that this form cannot show.
void SettingsForm::showSearchNote(const QStringList& words, bool hasMatch) {
    constexpr qsizetype mostNames = 5;
    QMap<QString, QStringList> missing;
    for (const SettingSpec* spec : settingsUnder("", nullptr)) {
        if (words.isEmpty() || !matches(*spec, words))
            continue;
        const auto field = std::ranges::find(m_fields, spec, &Field::spec);
        if (field == m_fields.end())
            missing[tr("Elsewhere, in the %1 panel").arg(panelOf(*spec))]
                << translated(spec->label);
        else if (!field->isWanted)
            missing[tr("Not used by this design")] << translated(spec->label);
    }
    QStringList lines;
    for (const auto& [place, names] : missing.asKeyValueRange())
        lines << tr("%1: %2").arg(place, names.mid(0, mostNames).join(", ") +
                                             (names.size() > mostNames ? ", …" : ""));
    if (!words.isEmpty() && !hasMatch && lines.isEmpty())
        lines << tr("No setting has these words. Try fewer.");
    m_searchNote->setText(lines.join('\n'));
    m_searchNote->setVisible(!lines.isEmpty());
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
    browse->setShortcut(Qt::ALT | (kind == spec.kind ? Qt::Key_Down : Qt::Key_Up));
    browse->setShortcutContext(Qt::WidgetShortcut);
    browse->setToolTip(
        tr("%1 (%2)").arg(browse->text(), browse->shortcut().toString(QKeySequence::NativeText)));
    connect(browse, &QAction::triggered, this, [this, &line, &spec, isFolder] {
        const QString title = translated(spec.label);
        const QString path = isFolder ? QFileDialog::getExistingDirectory(this, title, line.text())
                                      : QFileDialog::getOpenFileName(this, title, line.text());
        if (!path.isEmpty())
            emit edited(spec, path.toStdString());
    });
}

} // namespace pb
