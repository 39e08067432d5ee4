#include "data/augmentation.h"

#include "base/hash.h"
#include "base/registry.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace pb {
namespace {

const Registry<Normalisation>& normalisations() {
    static const Registry<Normalisation> registry{
        {"imagenet", {}, {{0.485F, 0.456F, 0.406F}, {0.229F, 0.224F, 0.225F}}},
        {"symmetric", {}, {{0.5F, 0.5F, 0.5F}, {0.5F, 0.5F, 0.5F}}},
        {"none", {}, {}},
    };
    return registry;
}

} // namespace

SettingSpecs Augmentation::settings() {
    std::vector<std::string> choices = normalisations().names();
    choices.insert(choices.begin(), "auto");
    return {
        {.key = "dataset.normalization",
         .kind = Kind::Choice,
         .label = Message::tr("Normalisation"),
         .help =
             Message::tr("Fixed constants for the pixel values: the model's own (auto), ImageNet's "
                         "mean and deviation, a range of -1 to 1 (symmetric), or 0 to 1 (none)."),
         .fallback = "auto",
         .choices = choices,
         .aliases = {"dataset.augmentation.normalization", "augmentation.normalization"}},
        {.key = "dataset.augmentation.horizontal_flip",
         .kind = Kind::Real,
         .label = Message::tr("Flip probability"),
         .help = Message::tr("The chance that a training image is mirrored left to right."),
         .fallback = 0.0,
         .range = {0, 1},
         .aliases = {"augmentation.horizontal_flip"}},
        {.key = "dataset.augmentation.rotation",
         .kind = Kind::Real,
         .label = Message::tr("Rotation (degrees)"),
         .help = Message::tr("Training images are turned by up to this angle either way."),
         .fallback = 0.0,
         .range = {0, 180},
         .aliases = {"augmentation.rotation"}},
    };
}

Augmentation Augmentation::from(const Settings& settings) {
    return {.flipProbability = settings.real("dataset.augmentation.horizontal_flip"),
            .maxDegrees = settings.real("dataset.augmentation.rotation"),
            .normalisation = normalisations().at(settings.text("dataset.normalization"))};
}

Distortion Augmentation::draw(std::uint64_t seed) const {
    return {.flipped = toUnitInterval(mix(seed, 0)) < flipProbability,
            .degrees = maxDegrees * (2 * toUnitInterval(mix(seed, 1)) - 1)};
}

rendering::Recipe recipeFor(std::size_t bytes, int size, const Distortion& distortion,
                            const Normalisation& normalisation) {
    const double angle = distortion.degrees * std::numbers::pi / 180;
    rendering::Recipe recipe{.size = size,
                             .isGrey = std::cmp_equal(bytes, size * size),
                             .isFlipped = distortion.flipped,
                             .isTurned = angle != 0,
                             .sine = static_cast<float>(std::sin(angle)),
                             .cosine = static_cast<float>(std::cos(angle)),
                             .scale = {},
                             .shift = {}};
    for (int channel = 0; channel < 3; ++channel) {
        recipe.scale[channel] = 1 / (255 * normalisation.deviation[channel]);
        recipe.shift[channel] = -normalisation.mean[channel] / normalisation.deviation[channel];
    }
    return recipe;
}

void renderInput(std::span<const std::uint8_t> pixels, int size, const Distortion& distortion,
                 const Normalisation& normalisation, std::span<float> input) {
    const rendering::Recipe recipe = recipeFor(pixels.size(), size, distortion, normalisation);
    recipe.choose([recipe, pixels, input, size]<int Channels, bool Turns> {
        float* __restrict pixel = input.data();
        for (int y = 0; y < size; ++y)
            for (int x = 0; x < size; ++x, pixel += 3)
                recipe.write<Channels, Turns>(pixels.data(), x, y, pixel);
    });
}

} // namespace pb
