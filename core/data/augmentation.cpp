#include "data/augmentation.h"

#include "base/hash.h"
#include "base/registry.h"

#include <cmath>
#include <numbers>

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

template <int Channels>
struct Sampler {
    using Colour = std::array<float, Channels>;
    const std::uint8_t* pixels;
    int size;

    void add(Colour& colour, int x, int y, float weight) const {
        if (x < 0 || y < 0 || x >= size || y >= size)
            return;
        const std::uint8_t* pixel = pixels + (std::ptrdiff_t{y} * size + x) * Channels;
        for (int channel = 0; channel < Channels; ++channel)
            colour[channel] += weight * static_cast<float>(pixel[channel]);
    }

    [[nodiscard]] Colour at(int x, int y) const {
        Colour colour{};
        add(colour, x, y, 1);
        return colour;
    }

    [[nodiscard]] Colour between(float x, float y) const {
        // Truncating a positive number is a much quicker floor.
        const int left = static_cast<int>(x + static_cast<float>(size)) - size;
        const int top = static_cast<int>(y + static_cast<float>(size)) - size;
        const float right = x - static_cast<float>(left);
        const float down = y - static_cast<float>(top);
        Colour colour{};
        add(colour, left, top, (1 - right) * (1 - down));
        add(colour, left + 1, top, right * (1 - down));
        add(colour, left, top + 1, (1 - right) * down);
        add(colour, left + 1, top + 1, right * down);
        return colour;
    }
};

template <int Channels>
void render(Sampler<Channels> image, const Distortion& distortion,
            const Normalisation& normalisation, float* input) {
    std::array<float, 3> scale{};
    std::array<float, 3> shift{};
    for (int channel = 0; channel < 3; ++channel) {
        scale[channel] = 1 / (255 * normalisation.deviation[channel]);
        shift[channel] = -normalisation.mean[channel] / normalisation.deviation[channel];
    }
    const auto writeAll = [&](auto colourAt) {
        for (int y = 0; y < image.size; ++y) {
            for (int x = 0; x < image.size; ++x) {
                const auto colour = colourAt(x, y);
                for (int channel = 0; channel < 3; ++channel)
                    *input++ = colour[channel % Channels] * scale[channel] + shift[channel];
            }
        }
    };
    if (distortion.degrees == 0) {
        writeAll(
            [&](int x, int y) { return image.at(distortion.flipped ? image.size - 1 - x : x, y); });
        return;
    }
    const auto sine = static_cast<float>(std::sin(distortion.degrees * std::numbers::pi / 180));
    const auto cosine = static_cast<float>(std::cos(distortion.degrees * std::numbers::pi / 180));
    const float centre = static_cast<float>(image.size - 1) / 2;
    const float mirror = distortion.flipped ? -1 : 1;
    writeAll([&](int x, int y) {
        const float across = static_cast<float>(x) - centre;
        const float down = static_cast<float>(y) - centre;
        return image.between(centre + mirror * (cosine * across - sine * down),
                             centre + sine * across + cosine * down);
    });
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

void renderInput(std::span<const std::uint8_t> pixels, int size, const Distortion& distortion,
                 const Normalisation& normalisation, std::span<float> input) {
    if (pixels.size() == input.size())
        render(Sampler<3>{pixels.data(), size}, distortion, normalisation, input.data());
    else
        render(Sampler<1>{pixels.data(), size}, distortion, normalisation, input.data());
}

} // namespace pb
