#include "training/device.h"

#include "base/shared_library.h"
#include "models/parameters.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <malloc.h>
#include <torch/headeronly/version.h>

namespace pb {
namespace {

bool cpuHasBf16() {
    return __builtin_cpu_supports("avx512bf16") != 0; // every CPU with AMX has this too
}

/// Asks the driver directly, because LibTorch's own query needs the CUDA toolkit's headers.
void describeGpu(Hardware& hardware, bool& hasBf16) {
    const SharedLibrary driver("libcuda.so.1");
    int device = 0;
    if (!driver.call("cuInit", 0U) || !driver.call("cuDeviceGet", &device, 0))
        return;
    constexpr int computeCapabilityMajor = 75;
    int major = 0;
    hasBf16 =
        driver.call("cuDeviceGetAttribute", &major, computeCapabilityMajor, device) && major >= 8;
    std::array<char, 128> text{};
    if (driver.call("cuDeviceGetName", text.data(), static_cast<int>(text.size()), device))
        hardware.gpuName = text.data();
    if (driver.call("cuDeviceGetPCIBusId", text.data(), static_cast<int>(text.size()), device))
        hardware.gpuBusId = text.data();
}

/// Null until something has been put on the GPU.
c10::DeviceAllocator* gpuAllocator(const Hardware& hardware) {
    c10::DeviceAllocator* allocator = hardware.cuda ? c10::getDeviceAllocator(at::kCUDA) : nullptr;
    return allocator != nullptr && allocator->initialized() ? allocator : nullptr;
}

} // namespace

SettingSpecs Hardware::settings() {
    return {
        {.key = "training.device",
         .kind = Kind::Choice,
         .label = Message::tr("Device"),
         .help = Message::tr("With auto, CUDA is used if it is present."),
         .fallback = "auto",
         .choices = {"auto", "cpu", "cuda"}},
        {.key = "training.precision",
         .kind = Kind::Choice,
         .label = Message::tr("Precision"),
         .help = Message::tr("With auto, bf16 is used where the hardware has it. Weights, "
                             "clipping and noise are always fp32."),
         .fallback = "auto",
         .choices = {"auto", "fp32", "bf16"}},
    };
}

Hardware Hardware::from(const Settings& settings) {
    return choose(settings.text("training.device"), settings.text("training.precision"));
}

Hardware Hardware::choose(std::string_view device, std::string_view precision) {
    Hardware hardware{.cuda = device != "cpu" && at::hasCUDA() && at::getNumGPUs() > 0};
    if (device == "cuda" && !hardware.cuda)
        throw InputError(Message::tr("There is no CUDA device, or this is the CPU build. Use auto "
                                     "or cpu, or build with ./run --cuda."),
                         "training.device");
    bool hasBf16 = !hardware.cuda && cpuHasBf16();
    if (hardware.cuda)
        describeGpu(hardware, hasBf16);
    hardware.bf16 = precision == "auto" ? hasBf16 : precision == "bf16";
    return hardware;
}

Placement Hardware::placement() const {
    return {.device = cuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU),
            .precision = bf16 ? at::kBFloat16 : at::kFloat};
}

void prepareNumerics() {
    // By default glibc returns every large tensor to the system, and faulting it back in on the
    // next step costs up to half the step. Only the main arena can keep blocks of that size.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);

    at::globalContext().setDeterministicCuDNN(true);
    at::globalContext().setAllowTF32CuDNN(false); // clipping relies on true fp32 products
}

void releaseCachedMemory(const Hardware& hardware) {
    malloc_trim(0);
    if (c10::DeviceAllocator* allocator = gpuAllocator(hardware)) {
        allocator->emptyCache();
        allocator->resetPeakStats(0);
    }
}

std::int64_t peakGpuBytes(const Hardware& hardware) {
    c10::DeviceAllocator* allocator = gpuAllocator(hardware);
    return allocator != nullptr ? allocator->getDeviceStats(0).reserved_bytes[0].peak : 0;
}

int computeThreads() {
    return at::get_num_threads();
}

std::string libTorchVersion() {
    return TORCH_VERSION;
}

} // namespace pb
