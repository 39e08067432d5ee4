#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace pb {

class Sha256 {
public:
    using Digest = std::array<std::uint8_t, 32>;

    Sha256();
    Sha256& addBytes(std::span<const std::byte> bytes);
    /// With its length, so that different sequences of texts never give the same bytes.
    Sha256& addText(std::string_view text);
    Sha256& addNumber(std::uint64_t number);

    [[nodiscard]] Digest finish();
    [[nodiscard]] std::string finishAsHex();
    [[nodiscard]] std::uint64_t finishAsNumber();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

/// A quick, non-secret hash of two numbers (SplitMix64's finaliser), for choices that a record's
/// key and the public seed decide.
constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t value) {
    std::uint64_t z = seed + (value + 1) * 0x9e3779b97f4a7c15ULL;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31U);
}

/// Random bits as a number in [0, 1).
constexpr double toUnitInterval(std::uint64_t bits) {
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

} // namespace pb
