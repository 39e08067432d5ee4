#pragma once

#include "data/image_set.h"

#include <QImage>
#include <QSize>

namespace pb {

bool hasImageSuffix(const QString& fileName);

/// Call it before decoding. Throws InputError, naming the file.
void requireFewEnoughPixels(QSize size, const QString& name);

/// Upright. Both throw InputError, naming the file, if it is damaged.
QImage readImage(const QString& path);
QImage decodeImage(QByteArray bytes, const QString& name);

/// Stretched to size × size, and with one channel if it has no colour.
Pixels toPixels(QImage image, int size);

} // namespace pb
