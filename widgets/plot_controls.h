#pragma once

#include "widgets/plot_view.h"

#include <QKeySequence>
#include <QObject>
#include <QPointF>
#include <functional>
#include <optional>

class QAction;
class QKeyEvent;
class QMouseEvent;
class QToolButton;
class QWheelEvent;

namespace pb {

class FigureView;

/// The mouse, keys, menu and corner buttons that change a plot's view, and copy it.
class PlotControls : public QObject {
    Q_OBJECT

public:
    explicit PlotControls(FigureView& plot);
    /// Call it when the plot's figure or view has changed.
    void showState();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& command);
    void addButtons();
    void switchToLog(AxisView PlotView::* axis, bool isLog);
    void copy(bool includePrivate) const;
    /// Makes the part of the plot's area that is now at these pixels fill it.
    void showPixels(const QRectF& pixels);
    void zoom(const QPointF& centre, double xFactor, double yFactor);
    void pan(const QPointF& pixels);
    void pointAt(std::optional<double> x);
    bool onWheel(QWheelEvent& event);
    bool onKey(const QKeyEvent& event);
    void onMove(const QMouseEvent& event);
    [[nodiscard]] QRectF area() const;

    FigureView& m_plot;
    QAction* m_copy = nullptr;
    QAction* m_copyPrivate = nullptr;
    QAction* m_zoomIn = nullptr;
    QAction* m_zoomOut = nullptr;
    QAction* m_reset = nullptr;
    QAction* m_logX = nullptr;
    QAction* m_logY = nullptr;
    QAction* m_smooth = nullptr;
    QToolButton* m_resetButton = nullptr;
    QToolButton* m_menuButton = nullptr;
    std::optional<QPointF> m_grip; ///< Where the left button holds the plot.
    bool m_hasDragged = false;
};

} // namespace pb
