#pragma once

#include "privacy/random.h"

#include <stdexcept>

struct evp_pkey_st;

namespace pb::secagg {

using Secret = std::array<std::uint8_t, 32>;
using PublicKey = std::array<std::uint8_t, 32>;

/// A message that a party following the protocol would not have sent.
class ProtocolError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

Secret drawSecret(const RandomKey& key);

/// X25519 (RFC 7748).
class KeyPair {
public:
    explicit KeyPair(const Secret& secret);

    [[nodiscard]] PublicKey publicKey() const;
    /// A curve point, which is not uniform: derive keys from it.
    [[nodiscard]] Secret agree(const PublicKey& peer) const;

private:
    std::shared_ptr<evp_pkey_st> m_key;
};

constexpr std::size_t kTagBytes = 16;

/// ChaCha20-Poly1305 (RFC 8439). The nonce is fixed, so a key must seal one message only.
/// `sealed` is kTagBytes longer than `plain`.
void seal(const RandomKey& key, std::span<const std::byte> plain, std::span<std::byte> sealed);
/// Throws ProtocolError if the message was altered, or sealed with another key.
void unseal(const RandomKey& key, std::span<const std::byte> sealed, std::span<std::byte> plain);

} // namespace pb::secagg
