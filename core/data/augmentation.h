#pragma once

#include "base/settings.h"
#include "data/rendering.h"

#include <array>
#include <span>

namespace pb {

/// Fixed constants, never statistics of the training data.
struct Normalisation {
    std::array<float, 3> mean = {0, 0, 0};
    std::array<float, 3> deviation = {1, 1, 1};
};

struct Distortion {
    bool flipped = false;
    double degrees = 0; ///< Anticlockwise.
};

struct Augmentation {
    double flipProbability = 0;
    double maxDegrees = 0;
    Normalisation normalisation = {};

    static SettingSpecs settings();
    static Augmentation from(const Settings& settings);

    [[nodiscard]] bool distorts() const { return flipProbability > 0 || maxDegrees > 0; }
    [[nodiscard]] Distortion draw(std::uint64_t seed) const;
};

/// For an image of this many bytes.
rendering::Recipe recipeFor(std::size_t bytes, int size, const Distortion& distortion,
                            const Normalisation& normalisation);
/// Writes a model's input, size × size × 3: flipped, then rotated (bilinear, with black corners),
/// then scaled to [0, 1] and normalised.
void renderInput(std::span<const std::uint8_t> pixels, int size, const Distortion& distortion,
                 const Normalisation& normalisation, std::span<float> input);

} // namespace pb
