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

const Twiddles& twiddlesFor(std::size_t size) {
    thread_local Twiddles twiddles;
    for (std::size_t index = twiddles.real.size(); index < size; ++index) {
        const auto half = static_cast<double>(std::bit_floor(index));
        const double angle = std::numbers::pi * (1 - static_cast<double>(index) / half);
        twiddles.real.push_back(std::cos(angle));
        twiddles.imaginary.push_back(std::sin(angle));
    }
    return twiddles;
}

/// One stage over all blocks of `2 * half` values. The inverse undoes it, but for a factor of 2.
template <bool isInverse>
[[gnu::always_inline]] inline void butterflies(double* real, double* imaginary, std::size_t size,
                                               std::size_t half, const Twiddles& twiddles) {
    const double* cosines = twiddles.real.data() + half;
    const double* sines = twiddles.imaginary.data() + half;
    for (double *x = real, *y = imaginary; x < real + size; x += 2 * half, y += 2 * half) {
#pragma GCC ivdep
        for (std::size_t low = 0; low < half; ++low) {
            const std::size_t high = low + half;
            if constexpr (isInverse) {
                const double turnedX = x[high] * cosines[low] + y[high] * sines[low];
                const double turnedY = y[high] * cosines[low] - x[high] * sines[low];
                x[high] = x[low] - turnedX;
                y[high] = y[low] - turnedY;
                x[low] += turnedX;
                y[low] += turnedY;
            } else {
                const double differenceX = x[low] - x[high];
                const double differenceY = y[low] - y[high];
                x[low] += x[high];
                y[low] += y[high];
                x[high] = differenceX * cosines[low] - differenceY * sines[low];
                y[high] = differenceY * cosines[low] + differenceX * sines[low];
            }
        }
    }
}

// Products of spectra need no particular order, so neither direction undoes the bit reversal.
PB_VECTORISED void transform(double* real, double* imaginary, std::size_t size) {
    for (std::size_t half = size / 2; half > 0; half /= 2)
        butterflies<false>(real, imaginary, size, half, twiddlesFor(size));
}

PB_VECTORISED void transformBack(double* real, double* imaginary, std::size_t size) {
    for (std::size_t half = 1; half < size; half *= 2)
        butterflies<true>(real, imaginary, size, half, twiddlesFor(size));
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
