#pragma once

#include "app/gui/design.h"

#include <QWidget>

class QLabel;

namespace pb {

class FigureView;

/// What the design's budget leads to: the noise, the two curves and the statement.
class BudgetOutlook : public QWidget {
    Q_OBJECT

public:
    BudgetOutlook();

    void display(const Design& design);

private:
    QLabel* m_noise;
    QLabel* m_weakDelta;
    FigureView* m_spending;
    FigureView* m_profile;
    QLabel* m_statement;
};

} // namespace pb
