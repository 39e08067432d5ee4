#include "base/hash.h"

#include <cstring>
#include <openssl/evp.h>
#include <stdexcept>

namespace pb {
namespace {

void require(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("OpenSSL could not compute SHA-256");
}

} // namespace

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    require(m_context && EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr) == 1);
}

Sha256& Sha256::addBytes(std::span<const std::byte> bytes) {
    require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()) == 1);
    return *this;
}

Sha256& Sha256::addText(std::string_view text) {
    return addNumber(text.size()).addBytes(std::as_bytes(std::span(text)));
}

Sha256& Sha256::addNumber(std::uint64_t number) {
    return addBytes(std::as_bytes(std::span(&number, 1)));
}

Sha256::Digest Sha256::finish() {
    Digest digest{};
    require(EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr) == 1);
    return digest;
}

std::string Sha256::finishAsHex() {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const std::uint8_t byte : finish())
        hex += {digits[byte / 16], digits[byte % 16]};
    return hex;
}

std::uint64_t Sha256::finishAsNumber() {
    std::uint64_t number = 0;
    std::memcpy(&number, finish().data(), sizeof number);
    return number;
}

} // namespace pb
