#include "widgets/scatter_controls.h"

#include "analysis/measure.h"
#include "analysis/published.h"
#include "io/files.h"
#include "widgets/choices.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace pb {

ScatterControls::ScatterControls()
    : m_logX(logBoxFor("logX", &ScatterChoice::logX)),
      m_logY(logBoxFor("logY", &ScatterChoice::logY)), m_published(new QActionGroup(this)) {
    auto* more = new QPushButton(tr("Show"));
    more->setMenu(createMenu());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    addLabelled(*row, tr("X"), listFor("scatterX", &ScatterChoice::x, {}), 1);
    row->addWidget(m_logX);
    addLabelled(*row, tr("Y"), listFor("scatterY", &ScatterChoice::y, {}), 1);
    row->addWidget(m_logY);
    addLabelled(*row, tr("Colour"),
                listFor("scatterColour", &ScatterChoice::colour,
                        {{tr("Technique"), ScatterChoice::kByTechnique},
                         {tr("Variant"), ScatterChoice::kByVariant},
                         {tr("Data set"), ScatterChoice::kByDataSet},
                         {tr("Curve over budgets"), ScatterChoice::kByCurve}}),
                1);
    addLabelled(*row, tr("Size"),
                listFor("scatterSize", &ScatterChoice::size, {{tr("One size"), ""}}), 1);
    row->addWidget(more);
}

void ScatterControls::setChoice(const ScatterChoice& choice, const Figure& figure) {
    m_choice = choice;
    for (const auto& [list, key] : m_lists)
        list->setCurrentIndex(list->findData(QString::fromStdString(choice.*key)));
    for (const auto& [action, flag] : m_switches)
        action->setChecked(choice.*flag);
    for (QAction* action : m_published->actions())
        action->setChecked(action->data().toString().toStdString() == choice.published);
    m_logX->setChecked(figure.x.isLog);
    m_logY->setChecked(figure.y.isLog);
}

QComboBox* ScatterControls::listFor(const QString& name, std::string ScatterChoice::* key,
                                    const Choices& firstChoices) {
    Choices choices = firstChoices;
    for (const Measure& measure : measures())
        choices.emplace_back(translated(measure.name), QString::fromStdString(measure.key));
    QComboBox* list = narrowList();
    list->setObjectName(name);
    list->setMaxVisibleItems(static_cast<int>(choices.size()));
    setChoices(*list, choices, {});
    connect(list, &QComboBox::activated, this, [this, list, key](int index) {
        ScatterChoice choice = m_choice;
        choice.*key = list->itemData(index).toString().toStdString();
        emit chosen(choice);
    });
    m_lists.emplace_back(list, key);
    return list;
}

QCheckBox* ScatterControls::logBoxFor(const QString& name,
                                      std::optional<bool> ScatterChoice::* isLog) {
    auto* box = new QCheckBox(tr("log"));
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, isLog](bool isChecked) {
        ScatterChoice choice = m_choice;
        choice.*isLog = isChecked;
        emit chosen(choice);
    });
    return box;
}

QMenu* ScatterControls::createMenu() {
    auto* menu = new QMenu(this);
    const auto addSwitch = [&](const char* name, const QString& text, bool ScatterChoice::* flag) {
        QAction* action = menu->addAction(text, this, [this, flag](bool isChecked) {
            ScatterChoice choice = m_choice;
            choice.*flag = isChecked;
            emit chosen(choice);
        });
        action->setObjectName(name);
        action->setCheckable(true);
        m_switches.emplace_back(action, flag);
    };
    addSwitch("showIntervals", tr("Error bars"), &ScatterChoice::showsIntervals);
    addSwitch("showFront", tr("Pareto front"), &ScatterChoice::showsFront);
    addSwitch("showRegion", tr("Preferred region"), &ScatterChoice::showsRegion);
    addSwitch("showEachRun", tr("Each run, not means"), &ScatterChoice::showsEachRun);

    Choices overlays = {{tr("None"), ""}, {tr("Both data sets"), ScatterChoice::kAllPublished}};
    for (const PublishedResult& result : publishedResults())
        if (const QString name = QString::fromStdString(result.dataSet);
            !overlays.contains(std::pair(name, name)))
            overlays.emplace_back(name, name);
    QMenu* published = menu->addMenu(tr("The paper's Table 2"));
    for (const auto& [text, value] : overlays) {
        QAction* action = m_published->addAction(published->addAction(text));
        action->setObjectName("published_" + value);
        action->setData(value);
        action->setCheckable(true);
    }
    connect(m_published, &QActionGroup::triggered, this, [this](const QAction* action) {
        ScatterChoice choice = m_choice;
        choice.published = action->data().toString().toStdString();
        emit chosen(choice);
    });
    return menu;
}

} // namespace pb
