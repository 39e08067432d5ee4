#pragma once

#include "data/image_set.h"

#include <QImage>

namespace pb {

bool hasImageSuffix(const QString& fileName);

/// Upright. Both throw InputError, naming the file, if it is damaged.
QImage readImage(const QString& path);
QImage decodeImage(QByteArray bytes, const QString& name);

/// Stretched to size × size, and with one channel if it has no colour.
Pixels toPixels(QImage image, int size);

} // namespace pb
