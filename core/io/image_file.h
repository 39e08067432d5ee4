#pragma once

#include "data/image_set.h"

#include <QString>

namespace pb {

bool hasImageSuffix(const QString& fileName);

/// Upright, stretched to size × size, and with one channel if it has no colour.
/// Throws InputError, naming the file, if it is damaged.
Pixels readImage(const QString& path, int size);

} // namespace pb
