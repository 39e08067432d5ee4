#include "widgets/plot_controls.h"

#include "widgets/crosshair.h"
#include "widgets/figure_export.h"
#include "widgets/figure_view.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>
#include <utility>

namespace pb {
namespace {

constexpr double kZoomStep = 0.8;

bool isInScrollArea(const QWidget& widget) {
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr;
         outer = outer->parentWidget())
        if (qobject_cast<const QAbstractScrollArea*>(outer) != nullptr)
            return true;
    return false;
}

/// Limits that come too close or too far for ticks to be placed are passed over.
void setLimits(AxisView& view, const QCPAxis& axis, double lowerPixel, double upperPixel) {
    const double lower = axis.pixelToCoord(lowerPixel);
    const double upper = axis.pixelToCoord(upperPixel);
    const double size = std::max(std::abs(lower), std::abs(upper));
    const bool isLog = axis.scaleType() == QCPAxis::stLogarithmic;
    if (upper - lower > 1e-9 * size && size < 1e30 && (isLog ? lower : size) > 1e-30)
        view.limits = {lower, upper};
}

} // namespace

PlotControls::PlotControls(FigureView& plot) : m_plot(plot) {
    m_copy = addCommand("copyPlot", tr("Copy"), {QKeySequence::Copy}, [this] { copy(false); });
    m_copyPrivate =
        addCommand("copyPrivatePlot", tr("Copy with private values, which ε does not cover"), {},
                   [this] { copy(true); });
    m_zoomIn = addCommand("zoomIn", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal},
                          [this] { zoom(area().center(), kZoomStep, kZoomStep); });
    m_zoomOut = addCommand("zoomOut", tr("Zoom out"), {Qt::Key_Minus},
                           [this] { zoom(area().center(), 1 / kZoomStep, 1 / kZoomStep); });
    m_reset = addCommand("resetZoom", tr("Reset zoom"), {Qt::Key_0, Qt::Key_Home},
                         [this] { m_plot.resetZoom(); });
    m_logX = addCommand("logScaleX", tr("Log scale on X"), {Qt::Key_X},
                        [this] { switchToLog(&PlotView::x, m_logX->isChecked()); });
    m_logY = addCommand("logScaleY", tr("Log scale on Y"), {Qt::Key_Y},
                        [this] { switchToLog(&PlotView::y, m_logY->isChecked()); });
    m_smooth = addCommand("smooth", tr("Smooth"), {Qt::Key_S}, [this] {
        PlotView view = m_plot.view();
        view.isSmooth = m_smooth->isChecked();
        m_plot.setView(view);
    });
    for (QAction* option : {m_logX, m_logY, m_smooth})
        option->setCheckable(true);
    addButtons();
    plot.setFocusPolicy(Qt::StrongFocus);
    plot.setAccessibleDescription(
        tr("Plus and minus zoom, the arrow keys pan, and 0 resets. Shift with Left or Right moves "
           "the crosshair."));
    plot.installEventFilter(this);
}

QAction* PlotControls::addCommand(const char* name, const QString& text,
                                  const QList<QKeySequence>& keys,
                                  const std::function<void()>& command) {
    QAction* action = m_plot.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    connect(action, &QAction::triggered, this, command);
    return action;
}

void PlotControls::addButtons() {
    m_resetButton = new QToolButton;
    m_resetButton->setDefaultAction(m_reset);
    m_menuButton = new QToolButton;
    m_menuButton->setText("…");
    m_menuButton->setAccessibleName(tr("Plot options"));
    m_menuButton->setToolTip(tr("Plot options. Scroll to zoom, and drag to pan"));
    m_menuButton->setAutoRaise(true);
    connect(m_menuButton, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(&m_plot);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_plot.actions());
        menu->popup(m_menuButton->mapToGlobal(m_menuButton->rect().bottomLeft()));
    });
    auto* corner = new QHBoxLayout(new QWidget(&m_plot));
    corner->setContentsMargins({});
    corner->setSpacing(0);
    corner->setSizeConstraint(QLayout::SetFixedSize);
    corner->parentWidget()->installEventFilter(this);
    for (QToolButton* button : {m_resetButton, m_menuButton}) {
        button->setFocusPolicy(Qt::NoFocus); // the plot has keys for both
        button->setFixedHeight(20);
        corner->addWidget(button);
    }
}

void PlotControls::showState() {
    const Figure& figure = m_plot.figure();
    const PlotView& view = m_plot.view();
    m_copy->setEnabled(!figure.isEmpty());
    m_copyPrivate->setVisible(figure.hasPrivateValues());
    m_zoomIn->setEnabled(canZoom(figure));
    m_zoomOut->setEnabled(canZoom(figure));
    m_reset->setEnabled(view.isZoomed());
    m_logX->setEnabled(canSwitchToLog(figure, figure.x));
    m_logX->setChecked(m_plot.xAxis->scaleType() == QCPAxis::stLogarithmic);
    m_logY->setEnabled(canSwitchToLog(figure, figure.y));
    m_logY->setChecked(m_plot.yAxis->scaleType() == QCPAxis::stLogarithmic);
    m_smooth->setEnabled(canSmooth(figure));
    m_smooth->setChecked(view.isSmooth);
    m_resetButton->setVisible(view.isZoomed());
    m_menuButton->setVisible(!figure.isEmpty());
}

bool PlotControls::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QWidget& corner = *m_menuButton->parentWidget();
        corner.move(m_plot.width() - corner.width() - 2, 2);
    }
    if (watched != &m_plot)
        return false;
    switch (event->type()) {
    case QEvent::Wheel:
        return onWheel(*static_cast<QWheelEvent*>(event));
    case QEvent::KeyPress:
        return onKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
        if (const auto* press = static_cast<QMouseEvent*>(event); press->button() == Qt::LeftButton)
            m_grip = press->position();
        break;
    case QEvent::MouseMove:
        onMove(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        m_grip.reset();
        return std::exchange(m_hasDragged, false); // the end of a drag opens no marker
    case QEvent::MouseButtonDblClick:
        m_plot.resetZoom();
        break;
    case QEvent::Leave:
    case QEvent::FocusIn: // for the frame
    case QEvent::FocusOut:
        pointAt({});
        break;
    default:
        break;
    }
    return false;
}

void PlotControls::switchToLog(AxisView PlotView::* axis, bool isLog) {
    PlotView view = m_plot.view();
    view.*axis = {.isLog = isLog};
    m_plot.setView(view);
}

void PlotControls::copy(bool includePrivate) const {
    QApplication::clipboard()->setImage(
        imageOf(copyOf(m_plot.figure(), m_plot.view(), includePrivate),
                {.dpi = 200, .includePrivate = includePrivate}));
}

QRectF PlotControls::area() const {
    // An axis ends where its band begins.
    const QCPAxisRect& frame = *m_plot.axisRect();
    const double height = frame.height() * (1 - m_plot.figure().y.bandShare);
    return {static_cast<double>(frame.left()), frame.bottom() - height,
            frame.width() * (1 - m_plot.figure().x.bandShare), height};
}

void PlotControls::showPixels(const QRectF& pixels) {
    if (!canZoom(m_plot.figure()))
        return;
    const QRectF now = area();
    const auto differ = [](double one, double other) { return std::abs(one - other) > 1e-6; };
    PlotView view = m_plot.view();
    if (differ(pixels.left(), now.left()) || differ(pixels.right(), now.right()))
        setLimits(view.x, *m_plot.xAxis, pixels.left(), pixels.right());
    if (differ(pixels.top(), now.top()) || differ(pixels.bottom(), now.bottom()))
        setLimits(view.y, *m_plot.yAxis, pixels.bottom(), pixels.top());
    m_plot.setView(view);
}

void PlotControls::zoom(const QPointF& centre, double xFactor, double yFactor) {
    showPixels(QTransform::fromScale(xFactor, yFactor)
                   .mapRect(area().translated(-centre))
                   .translated(centre));
}

void PlotControls::pan(const QPointF& pixels) {
    showPixels(area().translated(pixels));
}

void PlotControls::pointAt(std::optional<double> x) {
    const Figure& figure = m_plot.figure();
    if (!canZoom(figure) || !figure.markers.empty()) // markers have tooltips
        x.reset();
    m_plot.crosshair().moveTo(x);
    emit m_plot.pointedAt(x);
}

bool PlotControls::onWheel(QWheelEvent& event) {
    if (isInScrollArea(m_plot) && !event.modifiers().testFlag(Qt::ControlModifier)) {
        event.ignore(); // the panel scrolls
        return true;
    }
    const double factor = std::pow(kZoomStep, event.angleDelta().y() / 120.0);
    const QPointF place = event.position();
    zoom(place, place.x() < area().left() ? 1 : factor, place.y() > area().bottom() ? 1 : factor);
    event.accept();
    return true;
}

bool PlotControls::onKey(const QKeyEvent& event) {
    const auto along = [&](Qt::Key less, Qt::Key more) {
        return static_cast<int>(event.key() == more) - static_cast<int>(event.key() == less);
    };
    const int across = along(Qt::Key_Left, Qt::Key_Right);
    const int down = along(Qt::Key_Up, Qt::Key_Down);
    if (across == 0 && down == 0)
        return false;
    const QRectF whole = area();
    if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
        pan({across * whole.width() / 10, down * whole.height() / 10});
        return true;
    }
    const std::optional<double> x = m_plot.crosshair().position();
    const double pixel =
        x ? m_plot.xAxis->coordToPixel(*x) + across * whole.width() / 50 : whole.center().x();
    pointAt(m_plot.xAxis->pixelToCoord(std::clamp(pixel, whole.left(), whole.right())));
    return true;
}

void PlotControls::onMove(const QMouseEvent& event) {
    const QPointF place = event.position();
    if (m_grip && event.buttons().testFlag(Qt::LeftButton)) {
        const QPointF pull = *m_grip - place;
        m_hasDragged = m_hasDragged || pull.manhattanLength() >= QApplication::startDragDistance();
        if (m_hasDragged) {
            m_grip = place;
            pan(pull);
        }
        return;
    }
    pointAt(area().contains(place) ? std::optional(m_plot.xAxis->pixelToCoord(place.x()))
                                   : std::nullopt);
}

} // namespace pb
