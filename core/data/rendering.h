#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// How one pixel of a model's input is made. The CPU and the GPU compile the same text.
namespace pb::rendering {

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

/// One image's distortion and normalisation, ready to apply.
struct Recipe {
    int size;
    bool isGrey;
    bool isFlipped;
    bool isTurned;
    float sine;
    float cosine;
    std::array<float, 3> scale;
    std::array<float, 3> shift;

    template <int Channels, bool Turns>
    void write(const std::uint8_t* pixels, int x, int y, float* input) const {
        const Sampler<Channels> image{pixels, size};
        const float centre = static_cast<float>(size - 1) / 2;
        const float mirror = isFlipped ? -1 : 1;
        const float across = static_cast<float>(x) - centre;
        const float down = static_cast<float>(y) - centre;
        const auto colour = Turns ? image.between(centre + mirror * (cosine * across - sine * down),
                                                  centre + sine * across + cosine * down)
                                  : image.at(isFlipped ? size - 1 - x : x, y);
        for (int channel = 0; channel < 3; ++channel)
            input[channel] = colour[channel % Channels] * scale[channel] + shift[channel];
    }

    /// Calls `body` with the arguments of `write` that suit this image.
    template <typename Body>
    void choose(Body body) const {
        if (isGrey)
            isTurned ? body.template operator()<1, true>() : body.template operator()<1, false>();
        else
            isTurned ? body.template operator()<3, true>() : body.template operator()<3, false>();
    }
};

} // namespace pb::rendering
