#pragma once

#include "base/hash.h"

#include <bit>
#include <vector>

struct evp_cipher_ctx_st;

namespace pb {

/// A key from which independent random streams are derived, one for each purpose and index.
/// No stream has state to save: a step's randomness follows from the step's number.
class RandomKey {
public:
    explicit RandomKey(const Sha256::Digest& bytes) : m_bytes(bytes) {}
    static RandomKey fromSeed(std::uint64_t seed);
    static RandomKey fromOperatingSystem();

    [[nodiscard]] RandomKey derive(std::string_view purpose, std::uint64_t index = 0) const;
    /// A seed for `mix`. Take it from seeded keys only: 64 bits keep no secret.
    [[nodiscard]] std::uint64_t number() const;
    /// For the cipher on a GPU, and nothing else.
    [[nodiscard]] std::array<std::uint32_t, 8> cipherWords() const {
        return std::bit_cast<std::array<std::uint32_t, 8>>(m_bytes);
    }

private:
    friend class RandomStream;
    Sha256::Digest m_bytes;
};

/// The two sources of chance in a run.
struct Randomness {
    /// Splits, partitions, initial weights and augmentation: always from the seed.
    RandomKey seeded;
    /// Noise and Poisson sampling. It is never written anywhere.
    RandomKey secret;

    /// Without `secure`, anyone who knows the seed can remove the noise.
    static Randomness create(std::uint64_t seed, bool secure);
    [[nodiscard]] Randomness derive(std::string_view purpose, std::uint64_t index = 0) const;
};

/// ChaCha20's key stream. The distributions are ours, not the standard library's, so that a seed
/// means the same with every compiler.
class RandomStream {
public:
    /// Streams with one key and different nonces are independent.
    explicit RandomStream(const RandomKey& key, std::uint64_t nonce = 0);

    void fill(std::span<std::byte> bytes);
    std::uint64_t next();
    /// In (0, 1).
    double uniform();
    double uniform(double lower, double upper) { return lower + (upper - lower) * uniform(); }
    /// For simulation only; privacy noise comes from `GaussianNoise`.
    double normal();
    /// The logarithm of a Gamma(shape, 1) draw, which for small shapes would itself underflow.
    double logGamma(double shape);

private:
    std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> m_cipher;
    std::array<std::uint64_t, 64> m_buffer{};
    std::size_t m_used = m_buffer.size();
};

/// The indices below `count`, each taken independently with a probability of at most `rate`.
std::vector<std::size_t> poissonSample(std::size_t count, double rate, const RandomKey& key);

} // namespace pb
