#pragma once

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

/// Gives a plot's axis its look, range and ticks. The plot's graphs must be there.
void setUpAxis(QCPAxis& axis, const Axis& description, const Theme& theme);

/// The pixel at that share of the axis's band; 0 is where its scale ends.
double bandPixel(const QCPAxis& axis, const Axis& description, double share);

} // namespace pb
