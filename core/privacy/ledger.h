#pragma once

#include "privacy/accountant.h"

#include <mutex>

namespace pb {

/// What a run has spent. The code that adds noise charges it first, and it refuses any charge
/// past its ceiling. Planned releases need no new accounting, so every step can afford to ask.
/// Another thread may read it, to save it.
class Ledger {
public:
    using Entry = Charge;

    /// `spent` is what earlier attempts at the same run were charged.
    explicit Ledger(std::optional<Ceiling> ceiling, const Charges& spent = {});

    /// Throws Error, and charges nothing, if the release does not fit under the ceiling.
    void charge(const SampledGaussian& mechanism);
    [[nodiscard]] bool affords(const SampledGaussian& mechanism) const;

    [[nodiscard]] Charges entries() const;
    [[nodiscard]] std::int64_t releases() const;
    /// An upper bound at the ceiling's δ, which rises in stairs and ends at the ceiling's ε.
    /// Without a ceiling there is no δ, and it is infinite.
    [[nodiscard]] double epsilonSoFar() const { return epsilonOf(entries()); }
    [[nodiscard]] double epsilonOf(const Charges& charges) const;

private:
    /// The entries with one more release, unless that passes the ceiling.
    [[nodiscard]] std::optional<Charges> extended(const SampledGaussian& mechanism) const;

    std::optional<Ceiling> m_ceiling;
    mutable std::mutex m_mutex;
    Charges m_entries;
    mutable Charges m_admitted; ///< Unplanned releases that were found to fit.
    mutable std::vector<CurvePoint> m_stairs;
};

} // namespace pb
