#pragma once

#include "data/image_set.h"

namespace pb {

/// The records or groups of one step.
struct Lot {
    std::int64_t step = 0;
    std::vector<std::size_t> units = {};
    /// With a record's key, this decides its augmentation and dropout.
    std::uint64_t seed = 0;
};

/// A step's lot follows from its number, so samplers have no state to save.
class Sampler {
public:
    virtual ~Sampler() = default;
    virtual Lot lot(std::int64_t step) = 0;
};

/// Each record once an epoch, in a seeded order. It earns no privacy amplification.
class ShuffleSampler : public Sampler {
public:
    ShuffleSampler(const ImageRecords& records, std::int64_t batchSize, const RandomKey& key);
    static std::int64_t stepsPerEpoch(std::size_t records, std::int64_t batchSize);
    Lot lot(std::int64_t step) override;

private:
    const ImageRecords& m_records;
    std::int64_t m_batchSize;
    RandomKey m_key;
    std::int64_t m_epoch = -1;
    std::vector<std::size_t> m_order; ///< Of `m_epoch`.
};

/// Each unit independently and in secret. An empty lot is an ordinary lot.
class PoissonSampler : public Sampler {
public:
    PoissonSampler(std::size_t units, double rate, const Randomness& randomness)
        : m_units(units), m_rate(rate), m_randomness(randomness) {}
    Lot lot(std::int64_t step) override;

private:
    std::size_t m_units;
    double m_rate;
    Randomness m_randomness;
};

} // namespace pb
