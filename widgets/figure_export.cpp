#include "widgets/figure_export.h"

#include "io/files.h"
#include "io/language.h"
#include "widgets/figure_csv.h"
#include "widgets/figure_view.h"
#include "widgets/font_subset.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pb {
namespace {

constexpr int kPointsPerInch = 72;

int pointsIn(double millimetres) {
    return qRound(millimetres / 25.4 * kPointsPerInch);
}

/// The rule that puts the font's glyphs for `text` into an SVG.
QByteArray fontFace(const QFont& font, const QString& text) {
    const QByteArray subset = subsetOf(QRawFont::fromFont(font), text);
    return subset.isEmpty() ? subset
                            : "@font-face { font-family: '" + font.family().toUtf8() +
                                  "'; font-weight: " + QByteArray::number(font.weight()) +
                                  "; src: url(data:font/ttf;base64," + subset.toBase64() + "); }\n";
}

/// A figure laid out for paper, where one unit is a point.
class Page {
public:
    Page(Figure figure, const ExportOptions& options) : m_title(translated(figure.title)) {
        m_view.setFigure(std::move(figure));
        const int width = pointsIn(options.widthMm);
        m_points = {width,
                    options.heightMm ? pointsIn(*options.heightMm) : m_view.heightToFit(width)};
    }

    QByteArray pdf() {
        QPdfWriter pdf(&m_file);
        pdf.setCreator("PrivacyBench");
        pdf.setTitle(m_title);
        pdf.setPageLayout(
            {QPageSize(m_points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paint(pdf);
        return m_file.data();
    }

    QByteArray svg() {
        QSvgGenerator generator(QSvgGenerator::SvgVersion::Svg11); // which can clip
        generator.setOutputDevice(&m_file);
        generator.setResolution(kPointsPerInch);
        generator.setSize(m_points);
        generator.setViewBox(QRect({}, m_points));
        generator.setTitle(m_title);
        generator.setDescription("PrivacyBench");
        paint(generator);
        QByteArray svg = m_file.data();
        svg.removeIf([](unsigned char byte) { return byte < ' ' && byte != '\n'; }); // XML has none
        QFont bold = m_theme.font;
        bold.setBold(true);
        const QString text = QString::fromUtf8(svg);
        return svg.insert(svg.indexOf("</defs>"), "<style type=\"text/css\">\n" +
                                                      fontFace(m_theme.font, text) +
                                                      fontFace(bold, text) + "</style>\n");
    }

    QByteArray png(int dpi) {
        image(dpi).save(&m_file, "PNG");
        return m_file.data();
    }

    QImage image(int dpi) {
        QImage image((QSizeF(m_points) * dpi / kPointsPerInch).toSize(), QImage::Format_RGB32);
        if (image.isNull())
            throw Error(Message::tr("The image is too large. Lower its size or resolution."));
        image.fill(Qt::white);
        paint(image);
        image.setDotsPerMeterX(qRound(dpi / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        return image;
    }

private:
    void paint(QPaintDevice& device) {
        m_file.open(QIODevice::WriteOnly);
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching |
                         QCPPainter::pmNonCosmetic);
        painter.setWindow({{}, m_points});
        m_view.toPainter(&painter, m_points.width(), m_points.height());
    }

    QString m_title;
    Theme m_theme = Theme::forPaper();
    FigureView m_view{nullptr, m_theme};
    QSize m_points;
    QBuffer m_file;
};

Figure released(const Figure& figure, const ExportOptions& options) {
    return options.includePrivate ? figure : figure.withheld();
}

/// With the notes that it needs to stand alone.
Figure releasedForAPage(const Figure& figure, const ExportOptions& options) {
    Figure shown = released(figure, options);
    if (!figure.provenance.empty())
        shown.notes.insert(shown.notes.begin(), Message::tr("%1.").arg(figure.provenance));
    if (shown.hasPrivateValues())
        shown.notes.push_back(Message::tr("What is marked private is not covered by ε."));
    return shown;
}

} // namespace

QImage imageOf(const Figure& figure, const ExportOptions& options) {
    return Page(releasedForAPage(figure, options), options).image(options.dpi);
}

void exportFigure(const Figure& figure, const QString& path, const ExportOptions& options) {
    const InEnglish english;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "svg", "png", "csv"}.contains(suffix))
        throw InputError(
            Message::tr("%1 must end in .pdf, .svg, .png or .csv.").arg(verbatim(path)));
    if (suffix == "csv") {
        writeFile(path, csvOf(released(figure, options)));
        return;
    }
    Page page(releasedForAPage(figure, options), options);
    writeFile(path, (suffix == "pdf"   ? page.pdf()
                     : suffix == "svg" ? page.svg()
                                       : page.png(options.dpi))
                        .toStdString());
}

} // namespace pb
