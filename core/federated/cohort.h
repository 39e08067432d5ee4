#pragma once

#include "federated/options.h"
#include "federated/secagg/secure_sum.h"

namespace pb {

/// The clients that the server calls on in one round. It follows from the seed, so it is public.
struct Cohort {
    std::vector<std::size_t> clients; ///< In rising order. A client's place here is its seat.
    secagg::Dropouts dropouts;        ///< By seat. Their updates never arrive.

    static Cohort of(const FederatedOptions& federation, const RandomKey& seeded,
                     std::int64_t round);
};

} // namespace pb
