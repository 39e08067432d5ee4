#pragma once

#include "data/image_set.h"

namespace pb {

/// An image in someone else's memory, with its channels side by side.
struct PixelRows {
    const std::uint8_t* first;
    std::ptrdiff_t stride; ///< In bytes, from one row to the next.
    int width;
    int height;
    int channels;
};

/// Stretches to size × size with a triangle filter that widens when shrinking. That is Pillow's
/// and torchvision's bilinear resizing, so a trained model sees the same input in PyTorch.
Pixels resize(const PixelRows& image, int size);

} // namespace pb
