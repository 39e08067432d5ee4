#include "audit/canary_images.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

/// A square of stripes, with its own place, direction, width and colour.
void addPatch(Pixels& pixels, int size, RandomStream& random) {
    const int side = std::max(1, static_cast<int>(size * random.uniform(0.15, 0.35)));
    const int left = static_cast<int>(random.next() % (size - side + 1));
    const int top = static_cast<int>(random.next() % (size - side + 1));
    const double angle = random.uniform(0, std::numbers::pi);
    const double period = 3 * std::pow(std::max(1.0, side / 4.0), random.uniform());
    const double across = std::cos(angle) / period;
    const double down = std::sin(angle) / period;
    std::array<std::uint8_t, 3> colour{};
    std::ranges::generate(colour, [&] { return static_cast<std::uint8_t>(random.next()); });
    colour.at(random.next() % 3) = 255;
    for (int y = top; y < top + side; ++y)
        for (int x = left; x < left + side; ++x)
            if (const double phase = x * across + y * down; phase - std::floor(phase) < 0.5)
                std::ranges::copy(colour, pixels.begin() + 3 * (std::ptrdiff_t{y} * size + x));
}

} // namespace

ImageSet canaryImages(std::size_t count, int size) {
    constexpr int patches = 4;
    const RandomKey key = RandomKey::fromSeed(0).derive("canary images");
    Catalogue catalogue{{}, std::vector<Record>(count)};
    std::vector<Pixels> images(count, Pixels(std::size_t{3} * size * size));
    parallelFor(count, [&](std::size_t index) {
        RandomStream random(key, index);
        Record& record = catalogue.records[index];
        record.key = record.group = random.next();
        for (int patch = 0; patch < patches; ++patch)
            addPatch(images[index], size, random);
    });
    return ImageSet::inMemory(std::move(catalogue), size, std::move(images));
}

} // namespace pb
