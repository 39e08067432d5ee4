#include "gpu/launch.h"

#include <atomic>
#include <c10/util/Type.h>

namespace pb::gpu {
namespace {

std::atomic<int> rehearsals = 0;

std::vector<KernelType>& types() {
    static std::vector<KernelType> all;
    return all;
}

} // namespace

Rehearsal::Rehearsal() {
    ++rehearsals;
}

Rehearsal::~Rehearsal() {
    --rehearsals;
}

bool Rehearsal::isOn() {
    return rehearsals > 0;
}

const std::vector<KernelType>& kernelTypes() {
    return types();
}

KernelType addKernelType(const std::type_info& type, std::size_t size) noexcept {
    return types().emplace_back(c10::demangle(type.name()), size);
}

} // namespace pb::gpu
