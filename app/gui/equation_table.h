#pragma once

#include "app/gui/run_details.h"

#include <QTreeWidget>

namespace pb {

/// A regression's intercept and coefficients, in the user's own columns and units.
class EquationTable : public QTreeWidget {
    Q_OBJECT

public:
    EquationTable();
    void display(const RunDetails& details);
};

} // namespace pb
