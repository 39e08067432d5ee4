#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>
#include <optional>

namespace pb {

/// Finds places for labels, one after another, where they cover no label, marker or leader line.
class LabelPlaces {
public:
    /// `step` is how much further from its marker each ring of places lies.
    LabelPlaces(QList<QRectF> markers, double step) : m_markers(std::move(markers)), m_step(step) {}

    /// The nearest free place within `area`, which is then taken. None in a crowd.
    std::optional<QRectF> take(const QSizeF& size, const QRectF& marker, const QRectF& area);

    /// From the marker's rim to the nearest point of its label.
    static QLineF leaderTo(const QRectF& label, const QRectF& marker);

private:
    [[nodiscard]] bool isFree(const QRectF& place, const QLineF& leader) const;

    QList<QRectF> m_markers;
    double m_step;
    QList<QRectF> m_labels;
    QList<QLineF> m_leaders;
};

} // namespace pb
