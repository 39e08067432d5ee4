#include "widgets/figure_view.h"

#include "io/files.h"
#include "widgets/annotations.h"
#include "widgets/caption.h"
#include "widgets/export_dialog.h"
#include "widgets/shapes.h"

#include <QToolTip>

namespace pb {

FigureView::FigureView(QWidget* parent, const std::optional<Theme>& theme)
    : QCustomPlot(parent), m_followsPalette(!theme),
      m_theme(theme.value_or(Theme::forScreen(palette()))), m_title(new Caption(this)),
      m_notes(new Caption(this)), m_annotations(new Annotations(this, m_figure, m_theme)) {
    // From the top: title, legend, axes, notes.
    auto* legendRow = new QCPLayoutGrid;
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, legendRow);
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_title);
    plotLayout()->addElement(3, 0, m_notes);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(1, 1e-3);
    legendRow->addElement(0, 0, new QCPLayoutElement(this));
    legendRow->addElement(0, 1, legend);
    legendRow->setColumnStretchFactor(1, 1e-3);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({0, 0, 8, 0});
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(20, 12);
    axisRect()->setMinimumMargins({8, 6, 14, 8});
    setAutoAddPlottableToLegend(false);

    auto* exportAction = new QAction(tr("Export plot…"), this);
    connect(exportAction, &QAction::triggered, this, &FigureView::askToExport);
    addAction(exportAction);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const Marker* marker = m_annotations->markerAt(event->position());
        if (marker != nullptr && event->button() == Qt::LeftButton)
            emit markerClicked(QString::fromStdString(marker->id));
    });
    rebuild();
}

void FigureView::setFigure(Figure figure) {
    m_figure = std::move(figure);
    rebuild();
}

QPoint FigureView::positionOf(const Marker& marker) const {
    return m_annotations->boundsOf(marker).center().toPoint();
}

void FigureView::askToExport() {
    (new ExportDialog({m_figure}, this))->open();
}

bool FigureView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Marker* marker = m_annotations->markerAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            marker != nullptr ? plainToolTip(translated(marker->details)) : QString(), this);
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
    m_title->set(m_figure.isWhollyPrivate() ? tr("%1 (private)").arg(title) : title, bold,
                 m_theme.text);
    m_notes->set(translated(Message::join(m_figure.notes, "\n")), m_theme.smallFont(),
                 m_theme.shade(0.7F));

    legend->setFont(m_theme.smallFont());
    legend->setTextColor(m_theme.text);
    clearGraphs();
    for (const Series& series : m_figure.series)
        addSeries(series);
    legend->setVisible(legend->itemCount() > 0);
    setUpAxis(*xAxis, m_figure.x);
    setUpAxis(*yAxis, m_figure.y);
    if (isVisible())
        replot(rpQueuedReplot);
}

void FigureView::addSeries(const Series& series) {
    if (series.x.empty() && series.stroke != Stroke::LegendOnly)
        return;
    const QColor colour = Theme::colour(series.colour);
    const double unit = m_theme.font.pixelSize() / 12.0;
    QCPGraph* graph = addGraph();
    graph->setData({series.x.begin(), series.x.end()}, {series.y.begin(), series.y.end()}, true);
    graph->setPen(
        QPen(colour, 1.5 * unit, series.stroke == Stroke::Dashed ? Qt::DashLine : Qt::SolidLine));
    if (series.stroke == Stroke::LegendOnly) {
        graph->setLineStyle(QCPGraph::lsNone);
        // QCustomPlot scales a path by a sixth of the size.
        graph->setScatterStyle({outlineOf(series.shape, 6), QPen(colour), colour, 8 * unit});
    } else if (series.stroke == Stroke::Shaded) {
        shade(*graph, series);
    } else if (series.stroke == Stroke::Steps) {
        graph->setLineStyle(QCPGraph::lsStepLeft);
    } else if (series.stroke == Stroke::Points || series.stroke == Stroke::Stems) {
        graph->setLineStyle(series.stroke == Stroke::Stems ? QCPGraph::lsImpulse
                                                           : QCPGraph::lsNone);
        graph->setScatterStyle(
            {QCPScatterStyle::ssDisc, colour, (series.x.size() <= 100 ? 6 : 3) * unit});
    } else if (series.x.size() == 1 ||
               (series.stroke == Stroke::LineWithPoints && series.x.size() <= 60)) {
        graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, 4 * unit});
    }
    const QString name = translated(series.name);
    const bool needsMark = series.isPrivate && !m_figure.isWhollyPrivate(); // or the title has it
    graph->setName(needsMark ? tr("%1 (private)").arg(name) : name);
    if (m_figure.series.size() > 1 || series.stroke == Stroke::LegendOnly)
        graph->addToLegend();
}

void FigureView::shade(QCPGraph& graph, const Series& series) {
    QCPGraph* top = addGraph();
    top->setData({series.x.begin(), series.x.end()}, {series.yAbove.begin(), series.yAbove.end()},
                 true);
    QColor fill = Theme::colour(series.colour);
    fill.setAlphaF(0.2F);
    top->setPen(fill);
    graph.setPen(fill);
    graph.setBrush(fill);
    graph.setChannelFillGraph(top);
}

void FigureView::setUpAxis(QCPAxis& axis, const Axis& description) const {
    axis.setVisible(!m_figure.isEmpty());
    axis.setLabel(translated(description.label));
    axis.setLabelFont(m_theme.font);
    axis.setLabelColor(m_theme.text);
    axis.setLabelPadding(6);
    axis.setTickLabelFont(m_theme.smallFont());
    axis.setTickLabelColor(m_theme.text);
    axis.setBasePen(m_theme.shade(0.6F));
    axis.setTickPen(m_theme.shade(0.6F));
    axis.setTickLabelRotation(description.slantsTicks ? -30 : 0);
    axis.setSubTicks(false);
    axis.grid()->setVisible(!m_figure.isEmpty());
    axis.grid()->setPen(m_theme.shade(0.1F));
    axis.grid()->setZeroLinePen(Qt::NoPen);

    if (description.hasOwnTicks) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const auto& [place, label] : description.ticks)
            ticker->addTick(place, QString::fromStdString(label));
        axis.setTicker(ticker);
    } else {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
    }

    axis.setRange(0, 1);
    axis.rescale();
    const double lower = description.lower.value_or(axis.range().lower);
    axis.setRange(lower, description.upper.value_or(lower + 1.04 * (axis.range().upper - lower)));
}

} // namespace pb
