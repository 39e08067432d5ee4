#pragma once

#include "data/rendering.h"

#include <ATen/core/Tensor.h>
#include <map>
#include <span>

namespace pb::gpu {

/// `tensor.to(device)`, without waiting for the work that the device has queued.
at::Tensor upload(const at::Tensor& tensor, at::Device device);

/// Keeps data sets on a device, each from its first use. Of a set that would take over a quarter of
/// the card's memory, it sends just the rows that are asked for.
class Residents {
public:
    using Rows = std::vector<std::span<const std::byte>>;
    /// Rows of bytes on the device, and where each of those that were asked for starts.
    struct Found {
        at::Tensor bytes;
        std::vector<std::int64_t> offsets;
    };

    explicit Residents(at::Device device, std::optional<std::size_t> room = {})
        : m_device(device), m_room(room) {}

    /// `owner` identifies the set. `rows` lists it, and is called only the first time.
    Found find(const std::shared_ptr<const void>& owner, const std::function<Rows()>& rows,
               std::span<const std::size_t> wanted);

private:
    struct Set {
        Rows rows;
        Found resident;
    };

    [[nodiscard]] Found send(const Rows& rows) const;

    at::Device m_device;
    std::optional<std::size_t> m_room;
    std::map<std::shared_ptr<const void>, Set> m_sets;
};

/// [images, size, size, 3] in fp32, with a recipe for each image.
at::Tensor render(const Residents::Found& images, std::span<const rendering::Recipe> recipes);
/// [rows, length] of `type`.
at::Tensor gather(const Residents::Found& rows, std::int64_t length, at::ScalarType type);

} // namespace pb::gpu
