#pragma once

#include "analysis/trial_history.h"

#include <QWidget>

class QLabel;

namespace pb {

class TrialsModel;

/// A tuned run's trials, under a notice of who may see them, and its winner.
class TrialsTable : public QWidget {
    Q_OBJECT

public:
    explicit TrialsTable(QAction* useWinner);
    void display(const RunSummary& run, const TrialHistory& history, const Message& winner);

private:
    QLabel* m_notice;
    TrialsModel* m_model;
    QLabel* m_winner;
};

} // namespace pb
