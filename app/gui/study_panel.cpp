#include "app/gui/study_panel.h"

#include "config/schema.h"
#include "widgets/labels.h"
#include "widgets/mapping_editor.h"
#include "widgets/settings_form.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace pb {
namespace {

constexpr auto kInstanceSeeds = "study.instance_seeds";

SettingsForm* formOf(std::initializer_list<const char*> keys) {
    auto* form = new SettingsForm;
    for (const char* key : keys)
        form->addField(*findSetting(key));
    return form;
}

} // namespace

StudyPanel::StudyPanel(Design& design)
    : m_outline(plainLabel()), m_estimate(plainLabel()), m_measure(new QPushButton(tr("Measure"))) {
    m_outline->setObjectName("studyOutline");
    m_outline->setContentsMargins(9, 9, 9, 0);
    m_estimate->setObjectName("studyEstimate");
    m_measure->setObjectName("measure");
    m_measure->setToolTip(tr("Time a few steps of each kind of run. Nothing is kept or released"));
    auto* time = new QHBoxLayout;
    time->setContentsMargins(9, 6, 9, 0);
    time->addWidget(m_estimate, 1);
    time->addWidget(m_measure);
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_outline);
    layout->addLayout(time);

    const auto edit = [this](const SettingSpec& spec, const Value& value) {
        emit editRequested({{spec.key, value}});
    };
    const auto addForm = [&](SettingsForm* form) {
        layout->addWidget(form);
        connect(form, &SettingsForm::edited, this, edit);
        connect(&design, &Design::changed, form, [form, &design] {
            std::vector<std::string> hidden;
            if (!isRegression(design.experiment().settings))
                hidden.emplace_back(kInstanceSeeds);
            form->display(design.experiment(), design.problems(), hidden);
        });
    };
    addForm(formOf({"study.seeds", kInstanceSeeds}));
    for (const auto& [key, rows] : {std::pair("study.variants", MappingEditor::Rows::NamedSettings),
                                    std::pair("study.sweep", MappingEditor::Rows::SettingValues)}) {
        auto* table = new MappingEditor(*findSetting(key), rows);
        layout->addWidget(table);
        connect(table, &MappingEditor::edited, this, edit);
        connect(&design, &Design::changed, table,
                [table, &design] { table->display(design.experiment(), design.problems()); });
    }
    addForm(formOf({"study.budgets", "study.baseline", "study.comparisons"}));
    layout->addStretch(1);
    setWidget(layout->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus); // it follows its fields

    connect(&design, &Design::changed, this, [this, &design] { showOutline(design); });
    connect(&m_clock, &StudyClock::changed, this, [this] { m_estimate->setText(m_clock.text()); });
    connect(m_measure, &QPushButton::clicked, &m_clock, &StudyClock::measure);
}

void StudyPanel::setOnShow(bool isOnShow) {
    m_isOnShow = isOnShow;
    m_clock.setMayProbe(m_isOnShow && !m_isMachineBusy);
}

void StudyPanel::setMachineBusy(bool isBusy) {
    m_isMachineBusy = isBusy;
    setOnShow(m_isOnShow);
}

void StudyPanel::showOutline(const Design& design) {
    const auto& preview = design.preview();
    const std::optional<StudyOutline> study = preview ? preview->study : std::nullopt;
    m_clock.setStudy(study);
    m_measure->setEnabled(study.has_value());
    // The room stays until the next plan, so that the tables do not jump while one is edited.
    m_outline->setMinimumHeight(design.isPlanning() ? m_outline->height() : 0);
    if (design.isPlanning())
        m_outline->setText(tr("Planning…"));
    else if (!preview)
        m_outline->setText(tr("There is no plan until the problems are solved."));
    else if (design.experiment().study)
        m_outline->setText(translated(preview->outline));
    else
        m_outline->setText(tr("This is one run. Give seeds, variants or a sweep to make a study."));
}

} // namespace pb
