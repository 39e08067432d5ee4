#pragma once

#include "analysis/figure.h"
#include "analysis/scatter_choice.h"

#include <QWidget>

class QActionGroup;
class QCheckBox;
class QComboBox;
class QMenu;

namespace pb {

/// A row in which to choose what a scatter shows.
class ScatterControls : public QWidget {
    Q_OBJECT

public:
    ScatterControls();

    /// `figure` is what the choice gave, which settles the scales that it left open.
    void setChoice(const ScatterChoice& choice, const Figure& figure);

signals:
    void chosen(const pb::ScatterChoice& choice);

private:
    QComboBox* listFor(const QString& name, std::string ScatterChoice::* key,
                       const QList<std::pair<QString, QString>>& firstChoices);
    QCheckBox* logBoxFor(const QString& name, std::optional<bool> ScatterChoice::* isLog);
    QMenu* createMenu();

    ScatterChoice m_choice;
    std::vector<std::pair<QComboBox*, std::string ScatterChoice::*>> m_lists;
    std::vector<std::pair<QAction*, bool ScatterChoice::*>> m_switches;
    QCheckBox* m_logX;
    QCheckBox* m_logY;
    QActionGroup* m_published;
};

} // namespace pb
