#pragma once

#include "federated/secagg/crypto.h"

namespace pb::secagg {

constexpr std::uint64_t kFieldModulus = (1ULL << 61U) - 1;

/// A secret is cut into five field elements of up to seven bytes, each with its own polynomial.
using Share = std::array<std::uint64_t, 5>;

struct SharePoint {
    std::uint64_t x; ///< Not zero, which is where the secret lies.
    Share share;
};

/// Shamir's scheme: any `threshold` shares give the secret, and fewer say nothing about it.
class SharedSecret {
public:
    SharedSecret(const Secret& secret, std::size_t threshold, const RandomKey& key);
    [[nodiscard]] Share shareAt(std::uint64_t x) const;

private:
    std::vector<Share> m_coefficients; ///< From the highest power down.
};

/// From at least the threshold's number of shares, at distinct points.
Secret reconstruct(std::span<const SharePoint> points);

} // namespace pb::secagg
