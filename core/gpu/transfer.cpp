#include "gpu/transfer.h"

#include "gpu/kernels/images.h"
#include "gpu/launch.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace pb::gpu {
namespace {

std::size_t bytesIn(const Residents::Rows& rows) {
    std::size_t bytes = 0;
    for (const auto& row : rows)
        bytes += row.size();
    return bytes;
}

} // namespace

at::Tensor upload(const at::Tensor& tensor, at::Device device) {
    // LibTorch keeps pinned memory from being reused until its copy is done.
    return tensor.device() == device ? tensor
                                     : tensor.pin_memory().to(device, tensor.scalar_type(), true);
}

Residents::Found Residents::find(const std::shared_ptr<const void>& owner,
                                 const std::function<Rows()>& rows,
                                 std::span<const std::size_t> wanted) {
    if (!m_room)
        m_room = m_device.is_cpu() ? SIZE_MAX : Card::first().bytes / 4;
    if (!m_sets.contains(owner)) {
        Set set{rows(), {}};
        if (const std::size_t bytes = bytesIn(set.rows); bytes <= *m_room) {
            set.resident = send(set.rows);
            *m_room -= bytes;
        }
        m_sets.emplace(owner, std::move(set));
    }
    const Set& set = m_sets.at(owner);
    if (!set.resident.bytes.defined()) {
        Rows some;
        for (const std::size_t index : wanted)
            some.push_back(set.rows.at(index));
        return send(some);
    }
    Found found{set.resident.bytes, {}};
    for (const std::size_t index : wanted)
        found.offsets.push_back(set.resident.offsets.at(index));
    return found;
}

Residents::Found Residents::send(const Rows& rows) const {
    constexpr std::int64_t mostPinned = 16 << 20;
    const auto total = static_cast<std::int64_t>(bytesIn(rows));
    Found sent{at::empty({total}, at::dtype(at::kByte).device(m_device)), {}};
    std::int64_t end = 0;
    for (auto row = rows.begin(); row != rows.end();) {
        const std::int64_t start = end;
        const at::Tensor staged =
            at::empty({std::max(std::min(mostPinned, total - start), std::ssize(*row))},
                      at::dtype(at::kByte).pinned_memory(!m_device.is_cpu()));
        for (; row != rows.end() && end - start + std::ssize(*row) <= staged.numel(); ++row) {
            std::ranges::copy(*row, static_cast<std::byte*>(staged.data_ptr()) + (end - start));
            sent.offsets.push_back(std::exchange(end, end + std::ssize(*row)));
        }
        sent.bytes.slice(0, start, end).copy_(staged.slice(0, 0, end - start), true);
    }
    return sent;
}

at::Tensor render(const Residents::Found& images, std::span<const rendering::Recipe> recipes) {
    const auto count = std::ssize(recipes);
    const at::Tensor listed = roomFor<Picture>(count, at::empty({0}));
    for (std::int64_t i = 0; i < count; ++i)
        static_cast<Picture*>(listed.data_ptr())[i] = {images.offsets.at(i), recipes[i]};
    const at::Tensor pictures = upload(listed, images.bytes.device());
    const int size = recipes.front().size;
    at::Tensor inputs = images.bytes.new_empty({count, size, size, 3}, at::kFloat);
    launch(count * size * size,
           Render{addressOf<std::uint8_t>(images.bytes), addressOf<Picture>(pictures), size,
                  addressOf<float>(inputs)});
    return inputs;
}

at::Tensor gather(const Residents::Found& rows, std::int64_t length, at::ScalarType type) {
    const at::Tensor all = rows.bytes.view(type).view({-1, length});
    const at::Tensor numbers = at::tensor(rows.offsets).floor_divide_(length * all.element_size());
    return all.index_select(0, upload(numbers, all.device()));
}

} // namespace pb::gpu
