#pragma once

#include "engine/tuner_choices.h"

#include <QWidget>

class QLabel;

namespace pb {

/// The three private tuners side by side, and why any method is not on offer.
class TunerComparison : public QWidget {
    Q_OBJECT

public:
    TunerComparison();
    /// `choices` are in the order of the methods; none leave it blank.
    void display(const std::vector<TunerChoice>& choices);

private:
    struct Cell {
        TunerOptions::Method method;
        Message (*text)(const TuningOutline& outline);
        QLabel* label;
    };
    std::vector<Cell> m_cells;
    QLabel* m_reasons;
};

/// What the chosen tuner will do: a candidate's budget, the number of trials, and the slices.
Message describe(TunerOptions::Method method, const TuningOutline& outline);

} // namespace pb
