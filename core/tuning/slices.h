#pragma once

#include "privacy/algorithm.h"

namespace pb {

/// The trials train on one slice and are scored on another; the winner is fitted on the rest. A
/// unit is in one of them, so each may spend the whole budget.
enum class Slice : std::uint8_t { Training, Scoring, Final };

/// Divides the privacy units, half of `tuningShare` for each of the trials' two slices.
///
/// Records and groups are added or removed, so each goes by a coin of its own: with slices of fixed
/// size, one could push another across. The real sizes stay secret, and public ones stand in.
/// A client is never removed, only silenced, so clients are dealt out in fixed numbers.
class Slicer {
public:
    /// Throws InputError if there are too few clients to fill the slices.
    Slicer(Metadata whole, double tuningShare);

    /// Each unit's slice.
    [[nodiscard]] std::vector<Slice> draw(std::size_t units, const RandomKey& secret) const;
    [[nodiscard]] std::size_t nominalUnits(Slice slice) const;
    /// What is public about a slice. Only clients' sizes depend on `members`; in a plan, give none.
    [[nodiscard]] Metadata metadataOf(Slice slice, std::span<const std::size_t> members = {}) const;

private:
    [[nodiscard]] std::size_t shareOf(std::size_t count, Slice slice) const;

    Metadata m_whole;
    double m_tuningShare;
};

std::vector<std::size_t> membersOf(Slice slice, const std::vector<Slice>& slices);

} // namespace pb
