#pragma once

#include "data/catalogue.h"
#include "privacy/random.h"

namespace pb {

/// The indices of some members and of as many others, class by class, so that only membership
/// tells the two sides apart. Each side is drawn a group at a time, up to about 10,000 records.
std::vector<std::size_t> matchedSuspects(const Catalogue& catalogue,
                                         std::span<const std::size_t> members,
                                         std::span<const std::size_t> others, const RandomKey& key);

} // namespace pb
