#include "widgets/theme.h"

#include <algorithm>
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

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

Theme Theme::forScreen(const QPalette& palette) {
    return {palette.color(QPalette::Base), palette.color(QPalette::Text), fontOfSize(12)};
}

Theme Theme::forPaper() {
    QFont font = fontOfSize(8);
    font.setFamily("DejaVu Sans"); // comes with the environment, so every machine draws the same
    font.setHintingPreference(QFont::PreferNoHinting); // which would fit it to whole points
    font.setKerning(false);
    return {Qt::white, Qt::black, font};
}

QColor Theme::colour(int index) {
    constexpr std::array<QRgb, kColours> colours = {0x0B5CA8, 0xD55E00, 0x4FBFA5, 0xF0C232,
                                                    0x7A1F5C, 0x1C1C5E, 0x8A8FE0, 0x4D2F00};
    return colours.at(index % colours.size());
}

QColor Theme::ramp(double share) {
    constexpr std::array<QRgb, 5> stops = {0x440154, 0x3B528B, 0x21918C, 0x5EC962,
                                           0xF0DC20}; // after viridis
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const auto from = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops.at(from), stops.at(from + 1),
               static_cast<float>(place - static_cast<double>(from)));
}

QColor Theme::ink(const Figure& figure, int index) const {
    if (index == kNeutral)
        return shade(0.55F);
    if (const auto own = figure.ownColours.find(index); own != figure.ownColours.end())
        return own->second;
    return background.lightness() > 127 ? colour(index) : mix(colour(index), Qt::white, 0.3F);
}

QColor Theme::shade(float strength) const {
    return mix(background, text, strength);
}

QFont Theme::smallFont() const {
    QFont small = font;
    small.setPixelSize(font.pixelSize() - 1);
    return small;
}

QColor problemColour(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() > 127 ? 0xB3261E : 0xFF8A80;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace pb
