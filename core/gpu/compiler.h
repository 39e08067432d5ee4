#pragma once

#include <string>

// NVRTC, which comes with every CUDA build of LibTorch. So building needs no CUDA toolkit.
namespace pb::gpu {

constexpr auto kEntry = "run";

/// A structure in gpu/kernels, whose call operator takes a thread's number.
struct KernelType {
    std::string name;
    std::size_t size;
};

bool hasCompiler();
/// Machine code for cards of this architecture. Throws Error with the compiler's log.
std::string compile(const KernelType& kernel, int architecture);

} // namespace pb::gpu
