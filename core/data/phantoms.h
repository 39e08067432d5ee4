#pragma once

#include "data/image_set.h"

// Synthetic slices that resemble brain MRI. They show no person and have no clinical meaning.
// A phantom depends on its index alone, so the set is the same for every experiment seed.
namespace pb {

Catalogue phantomCatalogue(std::size_t count);
Pixels drawPhantom(std::size_t index, int size);

} // namespace pb
