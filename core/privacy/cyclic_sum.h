#pragma once

#include <cstdint>
#include <vector>

namespace pb {

/// The distribution of a sum of independent integers, modulo a power of two, by FFT. It carries a
/// bound on its own rounding error.
class CyclicSum {
public:
    explicit CyclicSum(std::size_t size);

    /// Adds `times` terms. `masses` has one value for each residue; they sum to at most 1.
    void add(std::vector<double> masses, std::int64_t times);
    /// For each residue, a mass that is at least the true one.
    [[nodiscard]] std::vector<double> upperBounds() &&;

private:
    std::vector<double> m_real; // the spectrum, in bit-reversed order
    std::vector<double> m_imaginary;
    std::vector<double> m_error; ///< How far each frequency can be from the truth.
};

} // namespace pb
