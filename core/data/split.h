#pragma once

#include "data/catalogue.h"
#include "privacy/random.h"

#include <optional>

// These functions move whole groups, and treat a group as having its commonest label.
namespace pb {

/// Gives `role` to about `fraction` of each class's training records. A class with two or more
/// groups always has one on each side.
void holdOut(Catalogue& catalogue, Role role, double fraction, const RandomKey& key);

/// Gives each training record to one client and returns the clients' sizes, none of them zero.
/// With `alpha`, each class is divided in Dirichlet(alpha) shares; without, evenly.
std::vector<std::size_t> partition(Catalogue& catalogue, std::size_t clients,
                                   std::optional<double> alpha, const RandomKey& key);

/// For records that already name their client: numbers the clients that have training records
/// from 0, and returns their sizes.
std::vector<std::size_t> keepGivenClients(Catalogue& catalogue);

} // namespace pb
