#include "federated/secagg/crypto.h"

#include <algorithm>
#include <openssl/evp.h>

namespace pb::secagg {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;
using Tag = std::array<std::byte, kTagBytes>;

void require(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("OpenSSL failed during secure aggregation");
}

/// Encrypts and writes the tag, or decrypts and says whether the tag is right.
bool runCipher(bool encrypts, const RandomKey& key, std::span<const std::byte> input,
               std::span<std::byte> output, Tag& tag) {
    constexpr std::array<unsigned char, 12> nonce{};
    const Owned<EVP_CIPHER_CTX> owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX* cipher = owned.get();
    auto* result = reinterpret_cast<unsigned char*>(output.data());
    int written = 0;
    require(cipher != nullptr && input.size() == output.size() &&
            EVP_CipherInit_ex(cipher, EVP_chacha20_poly1305(), nullptr, drawSecret(key).data(),
                              nonce.data(), encrypts ? 1 : 0) == 1 &&
            EVP_CipherUpdate(cipher, result, &written,
                             reinterpret_cast<const unsigned char*>(input.data()),
                             static_cast<int>(input.size())) == 1);
    const auto passTag = [&](int direction) {
        return EVP_CIPHER_CTX_ctrl(cipher, direction, kTagBytes, tag.data()) == 1;
    };
    const auto finish = [&] { return EVP_CipherFinal_ex(cipher, result + written, &written) == 1; };
    return encrypts ? finish() && passTag(EVP_CTRL_AEAD_GET_TAG)
                    : passTag(EVP_CTRL_AEAD_SET_TAG) && finish();
}

} // namespace

Secret drawSecret(const RandomKey& key) {
    Secret secret{};
    RandomStream(key).fill(std::as_writable_bytes(std::span(secret)));
    return secret;
}

KeyPair::KeyPair(const Secret& secret)
    : m_key(EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, nullptr, secret.data(), secret.size()),
            EVP_PKEY_free) {
    require(m_key != nullptr);
}

PublicKey KeyPair::publicKey() const {
    PublicKey key{};
    std::size_t size = key.size();
    require(EVP_PKEY_get_raw_public_key(m_key.get(), key.data(), &size) == 1);
    return key;
}

Secret KeyPair::agree(const PublicKey& peer) const {
    const Owned<EVP_PKEY> peerKey(
        EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, nullptr, peer.data(), peer.size()),
        EVP_PKEY_free);
    const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(m_key.get(), nullptr), EVP_PKEY_CTX_free);
    Secret shared{};
    std::size_t size = shared.size();
    require(peerKey && context && EVP_PKEY_derive_init(context.get()) == 1 &&
            EVP_PKEY_derive_set_peer(context.get(), peerKey.get()) == 1 &&
            EVP_PKEY_derive(context.get(), shared.data(), &size) == 1);
    return shared;
}

void seal(const RandomKey& key, std::span<const std::byte> plain, std::span<std::byte> sealed) {
    Tag tag{};
    require(runCipher(true, key, plain, sealed.first(sealed.size() - kTagBytes), tag));
    std::ranges::copy(tag, sealed.last(kTagBytes).begin());
}

void unseal(const RandomKey& key, std::span<const std::byte> sealed, std::span<std::byte> plain) {
    Tag tag{};
    std::ranges::copy(sealed.last(kTagBytes), tag.begin());
    if (!runCipher(false, key, sealed.first(sealed.size() - kTagBytes), plain, tag))
        throw ProtocolError("a sealed message is not authentic");
}

} // namespace pb::secagg
