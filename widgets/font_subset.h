#pragma once

#include <QRawFont>

namespace pb {

/// A TrueType file with only the glyphs that `text` needs, to embed in an SVG. Empty if the font
/// has no TrueType outlines.
QByteArray subsetOf(const QRawFont& font, const QString& text);

} // namespace pb
