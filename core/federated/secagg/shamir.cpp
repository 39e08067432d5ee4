#include "federated/secagg/shamir.h"

namespace pb::secagg {
namespace {

constexpr std::size_t kBytesPerElement = 7;

std::uint64_t add(std::uint64_t a, std::uint64_t b) {
    return (a + b) % kFieldModulus;
}

std::uint64_t multiply(std::uint64_t a, std::uint64_t b) {
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return add(static_cast<std::uint64_t>(product >> 61U), // since 2⁶¹ is 1 in this field
               static_cast<std::uint64_t>(product) & kFieldModulus);
}

/// By Fermat's little theorem.
std::uint64_t inverse(std::uint64_t value) {
    std::uint64_t result = 1;
    for (std::uint64_t exponent = kFieldModulus - 2; exponent != 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result = multiply(result, value);
        value = multiply(value, value);
    }
    return result;
}

std::uint64_t uniformElement(RandomStream& random) {
    while (true)
        if (const std::uint64_t value = random.next() >> 3U; value < kFieldModulus)
            return value;
}

/// Lagrange's weight of one point in the value at zero.
std::uint64_t weightOf(const SharePoint& point, std::span<const SharePoint> points) {
    std::uint64_t numerator = 1;
    std::uint64_t denominator = 1;
    for (const SharePoint& other : points) {
        if (&other == &point)
            continue;
        numerator = multiply(numerator, other.x);
        denominator = multiply(denominator, add(other.x, kFieldModulus - point.x));
    }
    if (denominator == 0)
        throw ProtocolError("two shares are at one point");
    return multiply(numerator, inverse(denominator));
}

} // namespace

SharedSecret::SharedSecret(const Secret& secret, std::size_t threshold, const RandomKey& key)
    : m_coefficients(threshold - 1) {
    RandomStream random(key);
    for (Share& coefficient : m_coefficients)
        for (std::uint64_t& element : coefficient)
            element = uniformElement(random);
    Share& constant = m_coefficients.emplace_back();
    for (std::size_t i = 0; i < secret.size(); ++i)
        constant[i / kBytesPerElement] |= std::uint64_t{secret[i]} << 8 * (i % kBytesPerElement);
}

Share SharedSecret::shareAt(std::uint64_t x) const {
    Share share{};
    for (const Share& coefficient : m_coefficients)
        for (std::size_t i = 0; i < share.size(); ++i)
            share[i] = add(multiply(share[i], x), coefficient[i]);
    return share;
}

Secret reconstruct(std::span<const SharePoint> points) {
    Share constant{};
    for (const SharePoint& point : points) {
        const std::uint64_t weight = weightOf(point, points);
        for (std::size_t i = 0; i < constant.size(); ++i)
            constant[i] = add(constant[i], multiply(weight, point.share[i]));
    }
    Secret secret{};
    for (std::size_t i = 0; i < secret.size(); ++i)
        secret[i] =
            static_cast<std::uint8_t>(constant[i / kBytesPerElement] >> 8 * (i % kBytesPerElement));
    return secret;
}

} // namespace pb::secagg
