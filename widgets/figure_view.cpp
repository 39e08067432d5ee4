#include "widgets/figure_view.h"

#include "io/files.h"
#include "widgets/annotations.h"
#include "widgets/caption.h"
#include "widgets/crosshair.h"
#include "widgets/export_dialog.h"
#include "widgets/legend.h"
#include "widgets/plot_controls.h"
#include "widgets/scales.h"
#include "widgets/shapes.h"

#include <QToolTip>

namespace pb {
namespace {

constexpr int kColumnsOfAPage = 8000;
/// Beyond this, joining a thick line's segments takes longer than a frame.
constexpr std::size_t kManyPoints = 150;

bool meansTheSame(const Axis& one, const Axis& other) {
    return one.isLog == other.isLog && translated(one.label) == translated(other.label);
}

} // namespace

FigureView::FigureView(QWidget* parent, const std::optional<Theme>& theme)
    : QCustomPlot(parent), m_followsPalette(!theme),
      m_theme(theme.value_or(Theme::forScreen(palette()))), m_title(new Caption(this)),
      m_notes(new Caption(this)),
      m_legendAbove(new Legend(this, LegendPlace::Above, m_figure, m_theme)),
      m_legendBelow(new Legend(this, LegendPlace::Below, m_figure, m_theme)),
      m_annotations(new Annotations(this, m_figure, m_axes, m_theme)),
      m_crosshair(new Crosshair(this, m_figure, m_theme)) {
    setLocale(QLocale::c()); // decimal points, as in fields, messages and files
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_legendAbove);
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_title);
    plotLayout()->addElement(3, 0, m_legendBelow);
    plotLayout()->addElement(4, 0, m_notes);
    plotLayout()->setRowSpacing(0);
    axisRect()->setMinimumMargins({8, 4, 10, 8});
    setAutoAddPlottableToLegend(false);

    auto* exportAction = new QAction(tr("Export plot…"), this);
    connect(exportAction, &QAction::triggered, this, &FigureView::askToExport);
    addAction(exportAction);
    if (m_followsPalette)
        m_controls = std::make_unique<PlotControls>(*this);
    setPlottingHint(QCP::phCacheLabels, false); // cached labels blur at fractional scales
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const Marker* marker = m_annotations->markerAt(event->position());
        if (marker != nullptr && marker->source && event->button() == Qt::LeftButton)
            emit markerClicked(MarkerSource(*marker->source)); // a receiver may replace the figure
    });
    rebuild();
}

FigureView::~FigureView() = default;

void FigureView::setFigure(Figure figure) {
    if (figure.id != m_figure.id) {
        m_earlierViews[m_figure.id] = m_view;
        m_view = m_earlierViews[figure.id];
        m_view.resetZoom();
        m_crosshair->moveTo({});
    }
    if (!meansTheSame(figure.x, m_figure.x))
        m_view.x.limits.reset();
    if (!meansTheSame(figure.y, m_figure.y))
        m_view.y.limits.reset();
    m_figure = std::move(figure);
    rebuild();
}

void FigureView::setView(const PlotView& view) {
    m_view = view;
    rebuild();
}

void FigureView::resetZoom() {
    if (!m_view.isZoomed())
        return;
    m_view.resetZoom();
    rebuild();
}

QPoint FigureView::positionOf(const Marker& marker) const {
    return m_annotations->boundsOf(marker).center().toPoint();
}

int FigureView::heightToFit(int width) {
    setViewport({0, 0, width, viewport().height()});
    const int line = m_theme.font.pixelSize();
    int height = m_figure.rows.empty() ? std::min(width * 2 / 3, 28 * line)
                                       : (5 + 4 * static_cast<int>(m_figure.rows.size())) * line;
    if (m_figure.x.slantsTicks)
        height += 4 * line;
    for (const QCPLayoutElement* element :
         std::array<QCPLayoutElement*, 4>{m_title, m_legendAbove, m_legendBelow, m_notes})
        height += element->minimumOuterSizeHint().height();
    return height;
}

void FigureView::setDescriber(std::function<Message(const MarkerSource&)> describer) {
    m_describer = std::move(describer);
}

void FigureView::askToExport() {
    (new ExportDialog({m_figure}, this))->open();
}

bool FigureView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), this);
        return true;
    }
    case QEvent::PaletteChange:
        if (m_followsPalette)
            m_theme = Theme::forScreen(palette());
        [[fallthrough]];
    case QEvent::Show:
    case QEvent::DevicePixelRatioChange:
        // QCustomPlot reads the ratio only once, before the window has a screen.
        setBufferDevicePixelRatio(devicePixelRatioF());
        rebuild();
        break;
    case QEvent::Resize: // long curves are thinned to the width
        if (plottingHints().testFlag(QCP::phFastPolylines))
            rebuild();
        break;
    default:
        break;
    }
    return QCustomPlot::event(event);
}

void FigureView::rebuild() {
    setBackground(m_theme.background);
    setAccessibleName(translated(m_figure.title));
    QFont bold = m_theme.font;
    bold.setBold(true);
    const QString title = translated(m_figure.title);
    m_title->set(m_figure.isWhollyPrivate() || !m_figure.publicTwin.empty()
                     ? tr("%1 (private)").arg(title)
                     : title,
                 bold, m_theme.text);
    m_notes->set(translated(Message::join(viewedNotes(m_figure, m_view), " ")), m_theme.smallFont(),
                 m_theme.shade(0.7F));

    clearGraphs();
    setPlottingHint(QCP::phFastPolylines, false);
    m_axes = viewedAxes(m_figure, m_view);
    for (const Series& series : m_figure.series)
        addSeries(series);
    for (const auto& [axis, description] :
         {std::pair(xAxis, &m_axes.first), {yAxis, &m_axes.second}}) {
        axis->setVisible(!m_figure.isEmpty());
        axis->grid()->setVisible(!m_figure.isEmpty() && m_figure.heatmap.empty());
        setUpAxis(*axis, *description, m_theme);
    }
    if (m_controls != nullptr)
        m_controls->showState();
    if (isVisible())
        replot(rpQueuedReplot);
}

void FigureView::addSeries(const Series& whole) {
    if (whole.x.empty())
        return;
    const int columns =
        m_followsPalette ? std::max(1, qCeil(width() * devicePixelRatioF())) : kColumnsOfAPage;
    const Series series = viewedSeries(m_figure, whole, m_view, columns);
    const QColor colour = m_theme.ink(m_figure, series.colour);
    const double unit = m_theme.unit();
    QCPGraph* graph = addGraph();
    graph->setData({series.x.begin(), series.x.end()}, {series.y.begin(), series.y.end()}, true);
    QPen pen = penFor(series, colour, unit);
    if (m_followsPalette && series.x.size() > kManyPoints) {
        setPlottingHint(QCP::phFastPolylines);
        if (std::ssize(series.x) > columns && !m_view.isSmooth)
            pen.setWidth(0); // it fills its columns anyway, and hairlines are much quicker
    }
    graph->setPen(pen);
    if (series.stroke == Stroke::Shaded) {
        shade(*graph, series);
    } else if (series.stroke == Stroke::Steps) {
        graph->setLineStyle(QCPGraph::lsStepLeft);
    } else if (series.stroke == Stroke::Points || series.stroke == Stroke::Stems) {
        graph->setLineStyle(series.stroke == Stroke::Stems ? QCPGraph::lsImpulse
                                                           : QCPGraph::lsNone);
        graph->setScatterStyle(
            {QCPScatterStyle::ssDisc, colour, (series.x.size() <= 100 ? 6 : 3) * unit});
    } else if (showsPoints(whole)) {
        // QCustomPlot scales a path by a sixth of the size.
        graph->setScatterStyle({outlineOf(series.glyph.shape, 6), Qt::NoPen, colour, 5 * unit});
    }
    graph->setName(legendName(m_figure, series));
}

void FigureView::shade(QCPGraph& graph, const Series& series) {
    QCPGraph* top = addGraph();
    top->setData({series.x.begin(), series.x.end()}, {series.yAbove.begin(), series.yAbove.end()},
                 true);
    QColor fill = m_theme.ink(m_figure, series.colour);
    fill.setAlphaF(0.2F);
    top->setPen(QPen(fill, m_theme.unit()));
    graph.setPen(top->pen());
    graph.setBrush(fill);
    graph.setChannelFillGraph(top);
}

QString FigureView::toolTipAt(const QPoint& position) const {
    const Marker* marker = m_annotations->markerAt(position);
    if (marker == nullptr)
        return {};
    if (marker->source && m_describer)
        return plainToolTip(translated(m_describer(*marker->source)));
    QStringList lines = {QString::fromStdString(marker->name)};
    for (const auto& [axis, place] : {std::pair(&m_figure.x, marker->x), {&m_figure.y, marker->y}})
        if (!place.isInBand && !axis->hasOwnTicks)
            lines << tr("%1: %2").arg(translated(axis->label),
                                      QString::number(place.value, 'g', 4));
    return plainToolTip(lines.join('\n'));
}

} // namespace pb
