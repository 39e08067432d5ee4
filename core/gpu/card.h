#pragma once

#include <cstdint>
#include <string>

// The first visible GPU, through its driver. LibTorch's own interface needs the CUDA toolkit.
namespace pb::gpu {

struct Card {
    std::string name;
    std::string busId;    ///< Names the card to NVML, whose numbering is not CUDA's.
    int architecture = 0; ///< The compute capability: 75 for a T4.
    std::size_t bytes = 0;

    /// Throws Error if there is none.
    static const Card& first();
};

/// A compiled kernel that takes a structure and a count of threads. It stays loaded.
class Function {
public:
    explicit Function(const std::string& machineCode);
    /// Queues it behind LibTorch's work, and does not wait.
    void launch(const void* kernel, std::int64_t threads) const;

private:
    void* m_handle = nullptr;
};

} // namespace pb::gpu
