#pragma once

#include "data/image_set.h"

namespace pb {

/// Made-up images that resemble neither each other nor real ones, and have no labels yet. They
/// follow from the two numbers alone, so they hold nothing of any record and can be cached.
ImageSet canaryImages(std::size_t count, int size);

} // namespace pb
