#pragma once

#include "data/rendering.h"

namespace pb::gpu {

struct Picture {
    std::int64_t offset; ///< Of its pixels.
    rendering::Recipe recipe;
};

/// A thread makes one pixel of a batch.
struct Render {
    const std::uint8_t* pixels;
    const Picture* pictures;
    int size;
    float* inputs;

    void operator()(std::int64_t thread) const {
        const Picture picture = pictures[thread / (size * size)];
        const auto place = static_cast<int>(thread % (size * size));
        picture.recipe.choose([&]<int Channels, bool Turns>() {
            picture.recipe.write<Channels, Turns>(pixels + picture.offset, place % size,
                                                  place / size, inputs + 3 * thread);
        });
    }
};

} // namespace pb::gpu
