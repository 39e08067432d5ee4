#include "privacy/scalar_noise.h"

#include <cmath>

namespace pb {
namespace {

constexpr double kRoundedUp = 1 + 1e-12;

double addOnGrid(double value, double unitNoise, double size) {
    const double step = std::ldexp(1, std::ilogb(size) - 16);
    // Adding zero clears the sign of a zero, which is one more low bit.
    return std::nearbyint(value / step + unitNoise * (kRoundedUp * size / step)) * step + 0.0;
}

} // namespace

double ScalarNoise::withGaussian(double value, double deviation) {
    double sum = 0;
    for (int draw = 0; draw < 4; ++draw)
        sum += m_stream.normal();
    return addOnGrid(value, sum / 2, deviation);
}

// For independent normals, Z₁Z₂ + Z₃Z₄ has the characteristic function 1 / (1 + t²): Laplace's.
double ScalarNoise::withLaplace(double value, double scale) {
    double sum = 0;
    for (int product = 0; product < 2; ++product) {
        const double first = m_stream.normal();
        sum += first * m_stream.normal();
    }
    return addOnGrid(value, sum, scale);
}

} // namespace pb
