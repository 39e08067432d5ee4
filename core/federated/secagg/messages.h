#pragma once

#include "federated/secagg/shamir.h"

#include <ranges>

// All that passes between the clients and the server. Each message is a list of one of these
// entries, or of masked words.
namespace pb::secagg {

using ClientId = std::uint32_t;

struct PublicKeys {
    ClientId client;
    PublicKey sealing;
    PublicKey masking;
};

/// The server may learn one of a client's two secrets. Both would unmask its input.
enum class SecretKind : std::uint8_t {
    SelfMask,  ///< Of a client whose input is in the sum.
    MaskingKey ///< Of one that vanished, leaving its pairwise masks in its neighbours' inputs.
};

/// What one holder keeps of a client's secrets.
struct SharePair {
    Share selfMask;
    Share maskingKey;
};

struct SealedShares {
    ClientId owner;
    ClientId holder;
    std::array<std::byte, sizeof(SharePair) + kTagBytes> bytes;
};

struct [[gnu::packed]] ShareRequest {
    ClientId owner;
    SecretKind kind;
};

/// Where a holder's shares lie on the polynomials.
constexpr std::uint64_t pointOf(ClientId holder) {
    return std::uint64_t{holder} + 1;
}

/// A message on the wire is a 64-bit count and the bytes of its entries.
template <std::ranges::contiguous_range Entries>
std::size_t wireSize(const Entries& entries) {
    static_assert(std::has_unique_object_representations_v<std::ranges::range_value_t<Entries>>,
                  "an entry has neither padding nor pointers");
    return sizeof(std::uint64_t) + std::span(entries).size_bytes();
}

} // namespace pb::secagg
