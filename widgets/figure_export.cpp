#include "widgets/figure_export.h"

#include "io/files.h"
#include "widgets/figure_view.h"

#include <QBuffer>
#include <QPdfWriter>

namespace pb {
namespace {

constexpr int kPointsPerInch = 72;

void paint(FigureView& view, QPaintDevice& device, const QSize& points) {
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching |
                     QCPPainter::pmNonCosmetic);
    painter.setWindow({{}, points});
    view.toPainter(&painter, points.width(), points.height());
}

} // namespace

void exportFigure(const Figure& figure, const QString& path, const ExportOptions& options) {
    Figure released = options.includePrivate ? figure : figure.withheld();
    if (!figure.provenance.empty())
        released.notes.insert(released.notes.begin(), figure.provenance);
    if (released.hasPrivateSeries())
        released.notes.push_back(Message::tr("Curves marked private are not covered by ε."));
    FigureView view(nullptr, Theme::forPaper());
    view.setFigure(released);

    const QSizeF inches = QSizeF(options.widthMm, options.heightMm) / 25.4;
    const QSize points = (inches * kPointsPerInch).toSize();
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&file);
        pdf.setCreator("PrivacyBench");
        pdf.setTitle(translated(figure.title));
        pdf.setPageLayout(
            {QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paint(view, pdf, points);
    } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QImage image((inches * options.dpi).toSize(), QImage::Format_RGB32);
        if (image.isNull())
            throw Error(Message::tr("The image is too large. Lower its size or resolution."));
        image.fill(Qt::white);
        paint(view, image, points);
        image.setDotsPerMeterX(qRound(options.dpi / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&file, "PNG");
    } else {
        throw InputError(Message::tr("%1 must end in .pdf or .png.").arg(verbatim(path)));
    }
    writeFile(path, file.data().toStdString());
}

} // namespace pb
