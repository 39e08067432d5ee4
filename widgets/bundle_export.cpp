#include "widgets/bundle_export.h"

#include "report/bundle.h"

namespace pb {

QStringList exportBundle(const QString& source, const QString& out, const BundleOptions& options) {
    return writeBundle(source, out, options.figures.includePrivate,
                       [](const Comparison&, const QDir&) { return std::vector<DrawnFigure>(); });
}

} // namespace pb
