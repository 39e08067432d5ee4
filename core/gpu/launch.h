#pragma once

#include "gpu/card.h"
#include "gpu/compiler.h"
#include "gpu/kernels/pack.h"

#include <ATen/core/Tensor.h>
#include <typeinfo>

// A kernel is a plain structure whose threads never wait for one another. So its results do not
// depend on their order, and a CPU can run the very same code.
namespace pb::gpu {

/// While one exists, tensors on the CPU go through the GPU's code. Tests use it.
class Rehearsal {
public:
    Rehearsal();
    ~Rehearsal();
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;

    static bool isOn();
};

inline bool serves(at::Device device) {
    return !device.is_cpu() || Rehearsal::isOn();
}

inline bool serves(const at::Tensor& tensor) {
    return serves(tensor.device());
}

/// Every kernel that this program can launch.
const std::vector<KernelType>& kernelTypes();
KernelType addKernelType(const std::type_info& type, std::size_t size) noexcept;
template <typename Kernel>
inline const KernelType kTypeOf = addKernelType(typeid(Kernel), sizeof(Kernel));

template <typename Kernel>
void launch(std::int64_t threads, const Kernel& kernel) {
    if (Rehearsal::isOn()) {
        for (std::int64_t thread = threads; thread-- > 0;)
            kernel(thread);
    } else if (threads > 0) {
        static const Function function(compile(kTypeOf<Kernel>, Card::first().architecture));
        function.launch(&kernel, threads);
    }
}

/// The start of a contiguous tensor that kernels can reach; null for an undefined one.
template <typename Element>
Element* addressOf(const at::Tensor& tensor) {
    if (!tensor.defined())
        return nullptr;
    TORCH_CHECK(tensor.is_cpu() == Rehearsal::isOn() && tensor.is_contiguous());
    TORCH_CHECK(!std::is_arithmetic_v<Element> || tensor.element_size() == sizeof(Element));
    TORCH_CHECK(reinterpret_cast<std::uintptr_t>(tensor.data_ptr()) % alignof(Element) == 0);
    return static_cast<Element*>(tensor.data_ptr());
}

/// Room for `count` structures, on the device of `beside`.
template <typename Element>
at::Tensor roomFor(std::int64_t count, const at::Tensor& beside) {
    return beside.new_empty({count * std::int64_t{sizeof(Element)}}, at::kByte);
}

/// Calls `body` with the widest Pack that divides the tensor's last dimension.
template <typename Body>
void withPack(const at::Tensor& tensor, Body body) {
    const auto choose = [&]<typename Number>(Number) {
        constexpr int widest = 16 / sizeof(Number);
        tensor.size(-1) % widest == 0 ? body(Pack<Number, widest>{}) : body(Pack<Number, 1>{});
    };
    if (tensor.scalar_type() == at::kBFloat16)
        return choose(kernels::Bf16{});
    if (tensor.scalar_type() == at::kHalf)
        return choose(kernels::Fp16{});
    TORCH_CHECK(tensor.scalar_type() == at::kFloat);
    choose(0.F);
}

} // namespace pb::gpu
