#pragma once

#include "analysis/figure.h"

#include <QPainterPath>

namespace pb {

/// Centred on the origin, with the area of a circle of that diameter, since area shows a cost.
QPainterPath outlineOf(Shape shape, double diameter);

} // namespace pb
