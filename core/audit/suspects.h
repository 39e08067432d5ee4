#pragma once

#include "data/catalogue.h"
#include "privacy/random.h"

namespace pb {

/// The indices of training records and of as many held-out ones, class by class, so that only
/// membership tells the two sides apart. Each side is drawn a group at a time, and has at most
/// about 10,000 records. Validation records are always used, and test records if `usesTest`.
std::vector<std::size_t> matchedSuspects(const Catalogue& catalogue, bool usesTest,
                                         const RandomKey& key);

} // namespace pb
