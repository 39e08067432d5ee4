#include "widgets/theme.h"

#include <array>
#include <cmath>

namespace pb {
namespace {

QFont fontOfSize(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

} // namespace

Theme Theme::forScreen(const QPalette& palette) {
    return {palette.color(QPalette::Base), palette.color(QPalette::Text), fontOfSize(12)};
}

Theme Theme::forPaper() {
    return {Qt::white, Qt::black, fontOfSize(9)};
}

QColor Theme::colour(int index) {
    constexpr std::array<QRgb, 8> colours = {0x0072B2, 0xD55E00, 0x009E73, 0xE69F00,
                                             0xCC79A7, 0x888888, 0x56B4E9, 0xF0E442};
    return colours.at(index % colours.size());
}

QColor Theme::shade(float strength) const {
    return QColor::fromRgbF(std::lerp(background.redF(), text.redF(), strength),
                            std::lerp(background.greenF(), text.greenF(), strength),
                            std::lerp(background.blueF(), text.blueF(), strength));
}

QFont Theme::smallFont() const {
    return fontOfSize(font.pixelSize() - 1);
}

QColor problemColour(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() > 127 ? 0xB3261E : 0xFF8A80;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace pb
