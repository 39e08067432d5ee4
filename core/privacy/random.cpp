#include "privacy/random.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <stdexcept>

namespace pb {
namespace {

void require(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("OpenSSL could not supply random numbers");
}

} // namespace

RandomKey RandomKey::fromSeed(std::uint64_t seed) {
    return RandomKey(Sha256().addText("privacybench seed").addNumber(seed).finish());
}

RandomKey RandomKey::fromOperatingSystem() {
    Sha256::Digest bytes{};
    require(RAND_priv_bytes(bytes.data(), static_cast<int>(bytes.size())) == 1);
    return RandomKey(bytes);
}

RandomKey RandomKey::derive(std::string_view purpose, std::uint64_t index) const {
    return RandomKey(Sha256()
                         .addBytes(std::as_bytes(std::span(m_bytes)))
                         .addText(purpose)
                         .addNumber(index)
                         .finish());
}

std::uint64_t RandomKey::number() const {
    return Sha256().addBytes(std::as_bytes(std::span(m_bytes))).finishAsNumber();
}

Randomness Randomness::create(std::uint64_t seed, bool secure) {
    const RandomKey root = RandomKey::fromSeed(seed);
    return {.seeded = root.derive("public"),
            .secret = secure ? RandomKey::fromOperatingSystem() : root.derive("simulated secret")};
}

Randomness Randomness::derive(std::string_view purpose, std::uint64_t index) const {
    return {.seeded = seeded.derive(purpose, index), .secret = secret.derive(purpose, index)};
}

RandomStream::RandomStream(const RandomKey& key, std::uint64_t nonce)
    : m_cipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
    std::array<unsigned char, 16> counterAndNonce{};
    std::memcpy(&counterAndNonce[8], &nonce, sizeof nonce);
    require(m_cipher && EVP_EncryptInit_ex(m_cipher.get(), EVP_chacha20(), nullptr,
                                           key.m_bytes.data(), counterAndNonce.data()) == 1);
}

void RandomStream::fill(std::span<std::byte> bytes) {
    std::ranges::fill(bytes, std::byte{0});
    auto* data = reinterpret_cast<unsigned char*>(bytes.data());
    int written = 0;
    const int size = static_cast<int>(bytes.size());
    require(EVP_EncryptUpdate(m_cipher.get(), data, &written, data, size) == 1 &&
            static_cast<std::size_t>(written) == bytes.size());
}

std::uint64_t RandomStream::next() {
    if (m_used == m_buffer.size()) {
        fill(std::as_writable_bytes(std::span(m_buffer)));
        m_used = 0;
    }
    return m_buffer[m_used++];
}

double RandomStream::uniform() {
    return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52;
}

double RandomStream::normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

// Marsaglia and Tsang 2000.
double RandomStream::logGamma(double shape) {
    if (shape < 1) {
        const double boosted = logGamma(shape + 1);
        return boosted + std::log(uniform()) / shape;
    }
    const double d = shape - 1.0 / 3;
    while (true) {
        const double z = normal();
        const double v = std::pow(1 + z / std::sqrt(9 * d), 3);
        if (v > 0 && std::log(uniform()) < z * z / 2 + d * (1 - v + std::log(v)))
            return std::log(d * v);
    }
}

std::vector<std::size_t> poissonSample(std::size_t count, double rate, const RandomKey& key) {
    RandomStream stream(key);
    const auto threshold = static_cast<std::uint64_t>(rate * 0x1p63); // rounds down
    std::vector<std::size_t> taken;
    for (std::size_t index = 0; index < count; ++index)
        if (stream.next() >> 1U < threshold)
            taken.push_back(index);
    return taken;
}

} // namespace pb
