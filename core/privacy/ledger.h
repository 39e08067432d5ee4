#pragma once

#include "privacy/rdp.h"

#include <mutex>

namespace pb {

/// What a run has spent. The code that adds noise charges it first, and it refuses any charge
/// past its ceiling. Another thread may read it, to save it.
class Ledger {
public:
    struct Entry {
        SampledGaussian mechanism;
        std::int64_t count = 0;

        bool operator==(const Entry&) const = default;
    };

    /// `spent` is what earlier attempts at the same run were charged.
    explicit Ledger(Allowance ceiling, const std::vector<Entry>& spent = {});

    /// Throws Error, and charges nothing, if the release does not fit under the ceiling.
    void charge(const SampledGaussian& mechanism);
    [[nodiscard]] bool affords(const SampledGaussian& mechanism) const;

    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] std::int64_t releases() const;
    [[nodiscard]] RdpCurve spent() const;

private:
    struct Line {
        Entry entry;
        RdpCurve perRelease;
    };
    using Lines = std::vector<Line>;
    static RdpCurve total(const Lines& lines);
    /// The lines with one more release, unless that passes the ceiling.
    [[nodiscard]] std::optional<Lines> extended(const SampledGaussian& mechanism) const;

    Allowance m_ceiling;
    mutable std::mutex m_mutex;
    Lines m_lines;
};

} // namespace pb
