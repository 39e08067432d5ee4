#include "training/sampler.h"

#include <algorithm>
#include <numeric>

namespace pb {

ShuffleSampler::ShuffleSampler(const ImageRecords& records, std::int64_t batchSize,
                               const RandomKey& key)
    : m_records(records), m_batchSize(batchSize), m_key(key), m_order(records.size()) {}

std::int64_t ShuffleSampler::stepsPerEpoch(std::size_t records, std::int64_t batchSize) {
    return (static_cast<std::int64_t>(records) + batchSize - 1) / batchSize;
}

Lot ShuffleSampler::lot(std::int64_t step) {
    const std::int64_t steps = stepsPerEpoch(m_order.size(), m_batchSize);
    if (step / steps != m_epoch) {
        m_epoch = step / steps;
        const std::uint64_t seed = m_key.derive("order", m_epoch).number();
        std::ranges::iota(m_order, 0);
        std::ranges::stable_sort(m_order, {}, [&](std::size_t position) {
            return mix(seed, m_records.record(position).key);
        });
    }
    const auto first = m_order.begin() + step % steps * m_batchSize;
    return {.step = step,
            .units = {first, first + std::min(m_batchSize, m_order.end() - first)},
            .seed = m_key.derive("records", m_epoch).number()};
}

Lot PoissonSampler::lot(std::int64_t step) {
    return {.step = step,
            .units = poissonSample(m_units, m_rate, m_randomness.secret.derive("lot", step)),
            .seed = m_randomness.seeded.derive("records", step).number()};
}

} // namespace pb
