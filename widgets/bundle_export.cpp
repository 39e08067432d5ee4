#include "widgets/bundle_export.h"

#include "io/files.h"
#include "io/language.h"
#include "report/bundle.h"
#include "store/comparison_figures.h"

namespace pb {

QStringList exportBundle(const QString& source, const QString& out, const BundleOptions& options) {
    const InEnglish english;
    for (const QString& format : options.formats)
        if (!BundleOptions().formats.contains(format))
            throw InputError(Message::tr("'%1' is not a format for figures. Use pdf, svg or png.")
                                 .arg(verbatim(format)));
    QStringList suffixes = options.formats + QStringList("csv");
    suffixes.removeDuplicates();
    const auto draw = [&](const Comparison& comparison, const QDir& folder) {
        std::vector<DrawnFigure> drawn;
        for (const Figure& figure : comparisonFigures(comparison, source)) {
            QStringList files;
            for (const QString& suffix : suffixes) {
                files << QString::fromStdString(figure.id) + '.' + suffix;
                exportFigure(figure, folder.filePath(files.back()), options.figures);
            }
            drawn.push_back({figure.title, files});
        }
        return drawn;
    };
    return writeBundle(source, out, options.figures.includePrivate, draw);
}

} // namespace pb
