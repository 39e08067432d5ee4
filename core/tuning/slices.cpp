#include "tuning/slices.h"

#include "base/error.h"

#include <cmath>
#include <numeric>

namespace pb {
namespace {

constexpr std::size_t kLeastClients = 2; // in a slice: one alone is no federation

} // namespace

Slicer::Slicer(Metadata whole, double tuningShare)
    : m_whole(std::move(whole)), m_tuningShare(tuningShare) {
    if (m_whole.unitsAreClients &&
        std::min(nominalUnits(Slice::Training), nominalUnits(Slice::Final)) < kLeastClients)
        throw InputError(
            Message::tr("This strategy protects whole clients, so a private tuner must divide the "
                        "clients, and %1 are too few to give each of its three slices two. Add "
                        "clients, change tuner.sample_split, or use a strategy that protects "
                        "records, such as distributed_dp.")
                .arg(m_whole.clientSizes.size()),
            "tuner.method");
}

std::vector<Slice> Slicer::draw(std::size_t units, const RandomKey& secret) const {
    RandomStream random(secret);
    std::vector<Slice> slices(units, Slice::Final);
    if (m_whole.unitsAreClients) {
        const std::size_t each = nominalUnits(Slice::Training);
        for (std::size_t unit = 0; unit < units; ++unit) {
            if (unit < 2 * each)
                slices[unit] = unit < each ? Slice::Training : Slice::Scoring;
            std::swap(slices[unit], slices[random.next() % (unit + 1)]);
        }
        return slices;
    }
    for (Slice& slice : slices)
        if (const double coin = random.uniform(); coin < m_tuningShare)
            slice = coin < m_tuningShare / 2 ? Slice::Training : Slice::Scoring;
    return slices;
}

std::size_t Slicer::nominalUnits(Slice slice) const {
    if (!m_whole.unitsAreClients)
        return metadataOf(slice).nominalUnits;
    const std::size_t clients = m_whole.clientSizes.size();
    const std::size_t each = std::min(shareOf(clients, Slice::Training), clients / 2);
    return slice == Slice::Final ? clients - 2 * each : each;
}

Metadata Slicer::metadataOf(Slice slice, std::span<const std::size_t> members) const {
    Metadata part = m_whole;
    part.wholeUnits = std::max(m_whole.wholeUnits, m_whole.nominalUnits);
    if (m_whole.unitsAreClients) {
        part.clientSizes.resize(nominalUnits(slice));
        for (std::size_t client = 0; client < members.size(); ++client)
            part.clientSizes.at(client) = m_whole.clientSizes.at(members[client]);
    } else {
        for (std::size_t& size : part.clientSizes)
            size = shareOf(size, slice);
    }
    part.nominalUnits = part.clientSizes.empty()
                            ? shareOf(m_whole.nominalUnits, slice)
                            : std::reduce(part.clientSizes.begin(), part.clientSizes.end());
    return part;
}

std::size_t Slicer::shareOf(std::size_t count, Slice slice) const {
    const double share = slice == Slice::Final ? 1 - m_tuningShare : m_tuningShare / 2;
    return std::max<std::size_t>(1, std::llround(share * static_cast<double>(count)));
}

std::vector<std::size_t> membersOf(Slice slice, const std::vector<Slice>& slices) {
    std::vector<std::size_t> members;
    for (std::size_t unit = 0; unit < slices.size(); ++unit)
        if (slices[unit] == slice)
            members.push_back(unit);
    return members;
}

} // namespace pb
