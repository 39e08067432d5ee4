#include "privacy/cyclic_sum.h"

#include "base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

namespace pb {
namespace {

/// The relative error of one butterfly, its twiddle factor's included: 16 units of rounding.
constexpr double kStageError = 0x1p-49;

/// In a radix-2 transform each input reaches each output by one path, so an output is off by at
/// most this times the inputs' L1 norm. Two spare stages cover the arithmetic around it.
double transformError(std::size_t size) {
    return kStageError * (std::countr_zero(size) + 2);
}

/// At `half + j`, e^(−iπj / half), for each power of two `half`.
struct Twiddles {
    std::vector<double> real = {0};
    std::vector<double> imaginary = {0};
};

// Clang does not emit the constructor of an object that only vectorised functions reach.
[[gnu::used]] const Twiddles& twiddlesFor(std::size_t size) {
    thread_local Twiddles twiddles;
    for (std::size_t index = twiddles.real.size(); index < size; ++index) {
        const auto half = static_cast<double>(std::bit_floor(index));
        const double angle = std::numbers::pi * (1 - static_cast<double>(index) / half);
        twiddles.real.push_back(std::cos(angle));
        twiddles.imaginary.push_back(std::sin(angle));
    }
    return twiddles;
}

/// The butterflies between two halves of a block. The inverse undoes them, but for a factor of 2.
template <bool isInverse>
[[gnu::always_inline]] inline void butterflies(double* __restrict lowX, double* __restrict lowY,
                                               double* __restrict highX, double* __restrict highY,
                                               std::size_t half, const Twiddles& twiddles) {
    const double* cosines = twiddles.real.data() + half;
    const double* sines = twiddles.imaginary.data() + half;
    for (std::size_t j = 0; j < half; ++j) {
        if constexpr (isInverse) {
            const double turnedX = highX[j] * cosines[j] + highY[j] * sines[j];
            const double turnedY = highY[j] * cosines[j] - highX[j] * sines[j];
            highX[j] = lowX[j] - turnedX;
            highY[j] = lowY[j] - turnedY;
            lowX[j] += turnedX;
            lowY[j] += turnedY;
        } else {
            const double differenceX = lowX[j] - highX[j];
            const double differenceY = lowY[j] - highY[j];
            lowX[j] += highX[j];
            lowY[j] += highY[j];
            highX[j] = differenceX * cosines[j] - differenceY * sines[j];
            highY[j] = differenceY * cosines[j] + differenceX * sines[j];
        }
    }
}

// Products of spectra need no particular order, so neither direction undoes the bit reversal.
PB_VECTORISED void transform(double* x, double* y, std::size_t size) {
    const Twiddles& twiddles = twiddlesFor(size);
    for (std::size_t half = size / 2; half > 0; half /= 2)
        for (std::size_t at = 0; at < size; at += 2 * half)
            butterflies<false>(x + at, y + at, x + at + half, y + at + half, half, twiddles);
}

PB_VECTORISED void transformBack(double* x, double* y, std::size_t size) {
    const Twiddles& twiddles = twiddlesFor(size);
    for (std::size_t half = 1; half < size; half *= 2)
        for (std::size_t at = 0; at < size; at += 2 * half)
            butterflies<true>(x + at, y + at, x + at + half, y + at + half, half, twiddles);
}

} // namespace

CyclicSum::CyclicSum(std::size_t size) : m_real(size, 1), m_imaginary(size), m_error(size) {}

void CyclicSum::add(std::vector<double> masses, std::int64_t times) {
    const std::size_t size = masses.size();
    std::vector<double> imaginary(size);
    transform(masses.data(), imaginary.data(), size);

    const auto n = static_cast<double>(times);
    const double error = transformError(size);
    constexpr double negligible = 1e-30;
    const double leastThatMatters = std::pow(negligible, 1 / n) - 2 * error;
    for (std::size_t k = 0; k < size; ++k) {
        const double magnitude = std::sqrt(masses[k] * masses[k] + imaginary[k] * imaginary[k]);
        std::complex<double> product = 0;
        if (magnitude < leastThatMatters) { // after many terms, nearly every frequency
            m_error[k] = negligible;
        } else {
            // On a disc of radius r, |aⁿ − bⁿ| ≤ n·rⁿ⁻¹·|a − b|. No true value exceeds 1.
            const double powerError = n * error * std::pow(magnitude + error, n - 1);
            const double power = std::pow(magnitude, n);
            product = {m_real[k], m_imaginary[k]};
            m_error[k] = m_error[k] * (power + powerError) + std::abs(product) * powerError;
            product *= std::polar(power, n * std::atan2(imaginary[k], masses[k]));
        }
        m_real[k] = product.real();
        m_imaginary[k] = product.imag();
    }
}

std::vector<double> CyclicSum::upperBounds() && {
    const std::size_t size = m_real.size();
    const double inverseError = transformError(size);
    double error = 0;
    for (std::size_t k = 0; k < size; ++k)
        error += m_error[k] + inverseError * (std::abs(m_real[k]) + std::abs(m_imaginary[k]));
    transformBack(m_real.data(), m_imaginary.data(), size);
    for (double& mass : m_real)
        mass = (mass + error) / static_cast<double>(size);
    return std::move(m_real);
}

} // namespace pb
