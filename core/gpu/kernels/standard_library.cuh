#pragma once

// NVRTC has no standard library. This stands for every standard header that a kernel includes.
namespace std {

using uint8_t = unsigned char;
using uint16_t = unsigned short;
using int32_t = int;
using uint32_t = unsigned int;
using int64_t = long;
using uint64_t = unsigned long;
using size_t = unsigned long;
using ptrdiff_t = long;

template <typename Element, size_t Size>
struct array {
    Element elements[Size];

    constexpr Element& operator[](size_t index) { return elements[index]; }
    constexpr const Element& operator[](size_t index) const { return elements[index]; }
};

template <typename To, typename From>
constexpr To bit_cast(const From& from) {
    return __builtin_bit_cast(To, from);
}

template <typename Number>
constexpr Number min(Number a, Number b) {
    return b < a ? b : a;
}

template <typename Number>
constexpr Number max(Number a, Number b) {
    return a < b ? b : a;
}

using ::abs;
using ::floor;
using ::isfinite;
using ::nearbyint;
using ::sqrt;
// An overload of another type would quietly change the bits.
static_assert(sizeof(abs(0.0)) == 8 && sizeof(abs(0.F) + 0L) == 4);
static_assert(sizeof(sqrt(0.F)) == 4 && sizeof(nearbyint(0.F)) == 4);

namespace numbers {
template <typename Number>
constexpr Number pi_v = 3.141592653589793;
template <typename Number>
constexpr Number ln2_v = 0.6931471805599453;
template <typename Number>
constexpr Number sqrt2_v = 1.4142135623730951;
} // namespace numbers

} // namespace std
