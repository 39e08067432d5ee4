#pragma once

#include <QMainWindow>

class QActionGroup;

namespace pb {

enum class Arrangement : std::uint8_t { Design, Monitor, Compare, Start };

/// The window's layouts of docked panels. Each keeps what the user did to it, between
/// sessions too.
class Arrangements : public QObject {
    Q_OBJECT

public:
    struct Panels {
        QWidget* runs;
        QWidget* experiment;
        QWidget* data;
        QWidget* budget;
        QWidget* tuner;
        QWidget* study;
        QWidget* yaml;
        QWidget* monitor;
        QWidget* scatter;
        QWidget* results;
        QWidget* start;
    };

    Arrangements(QMainWindow& window, const Panels& panels);

    void show(Arrangement arrangement);
    [[nodiscard]] std::optional<Arrangement> current() const { return m_current; }
    /// Puts the current arrangement back as it first was.
    void reset();
    void save() const;
    /// Brings the Tuner panel to the front of its tabs, or else the Budget panel.
    void showTuner(bool showsTuner);
    void showStudy();
    /// Unhides the run list, leaving the start page for it.
    void showRuns();

    /// One checkable action for each arrangement.
    [[nodiscard]] QList<QAction*> switches() const;
    [[nodiscard]] QList<QAction*> panelToggles() const;

signals:
    /// Also when another tab covers or uncovers it, which its widget is not told.
    void tunerVisibilityChanged(bool isVisible);
    void studyVisibilityChanged(bool isVisible);

private:
    QDockWidget* dock(const char* name, const QString& title, QWidget* panel);

    QMainWindow& m_window;
    QActionGroup* m_switches;
    QDockWidget* m_runs;
    std::array<QList<QDockWidget*>, 4> m_docks;
    QDockWidget* m_budget;
    QDockWidget* m_tuner; ///< A tab beside the budget.
    QDockWidget* m_study; ///< Another.
    std::optional<Arrangement> m_current;
};

} // namespace pb
