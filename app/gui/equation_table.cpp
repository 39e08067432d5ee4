#include "app/gui/equation_table.h"

#include "base/text.h"

#include <QHeaderView>

namespace pb {

EquationTable::EquationTable() {
    setObjectName("equation");
    setAccessibleName(tr("Coefficients"));
    setHeaderLabels({tr("Feature"), tr("Coefficient")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void EquationTable::display(const RunDetails& details) {
    clear();
    const auto add = [this](const QString& name, double value) {
        addTopLevelItem(new QTreeWidgetItem({name, QString::fromStdString(formatNumber(value))}));
    };
    for (const auto& [name, value] : details.coefficients)
        add(QString::fromStdString(name), value);
    if (details.intercept)
        add(tr("(intercept)"), *details.intercept);
}

} // namespace pb
