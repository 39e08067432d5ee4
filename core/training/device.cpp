#include "training/device.h"

#include "gpu/card.h"
#include "models/parameters.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <cstdlib>
#include <malloc.h>
#include <torch/headeronly/version.h>

namespace pb {
namespace {

const std::vector<std::string>& precisionNames() {
    static const std::vector<std::string> names = {"fp32", "bf16", "fp16"};
    return names;
}

Precision quickestOn(bool cuda) {
    if (!cuda) // every CPU with AMX has this too
        return __builtin_cpu_supports("avx512bf16") != 0 ? Precision::Bf16 : Precision::Fp32;
    const int architecture = gpu::Card::first().architecture;
    return architecture >= 80   ? Precision::Bf16
           : architecture >= 70 ? Precision::Fp16
                                : Precision::Fp32;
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
         .help = Message::tr("With auto, bf16 is used where the hardware has it, and fp16 on older "
                             "GPUs such as the T4. Weights, clip norms and noise are always fp32."),
         .fallback = "auto",
         .choices = {"auto", "fp32", "bf16", "fp16"}},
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
    hardware.missesGpu = device != "cpu" && !hardware.cuda && at::detail::getCUDAHooks().isBuilt();
    if (hardware.cuda) {
        hardware.gpuName = gpu::Card::first().name;
        hardware.gpuBusId = gpu::Card::first().busId;
    }
    const Precision quickest = quickestOn(hardware.cuda);
    const auto named = std::ranges::find(precisionNames(), precision);
    hardware.precision = named == precisionNames().end()
                             ? quickest
                             : static_cast<Precision>(named - precisionNames().begin());
    const bool isLacking = hardware.cuda ? hardware.isReduced() && quickest != Precision::Bf16 &&
                                               hardware.precision != quickest
                                         : hardware.precision == Precision::Fp16;
    if (isLacking)
        throw InputError(Message::tr("This device (%1) cannot train in %2. Use auto.")
                             .arg(hardware.cuda ? hardware.gpuName : "CPU")
                             .arg(hardware.precisionName()),
                         "training.precision");
    return hardware;
}

std::string Hardware::precisionName() const {
    return precisionNames().at(std::to_underlying(precision));
}

Placement Hardware::placement() const {
    constexpr std::array types = {at::kFloat, at::kBFloat16, at::kHalf};
    return {.device = cuda ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU),
            .precision = types.at(std::to_underlying(precision))};
}

void prepareNumerics() {
    // By default glibc returns every large tensor to the system, and faulting it back in on the
    // next step costs up to half the step. Only the main arena can keep blocks of that size.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    // An idle thread would spin for 200 ms, and on a busy machine keep its partner from a core.
    setenv("KMP_BLOCKTIME", "400us", 0);

    at::globalContext().setDeterministicCuDNN(true);
    // Clipping relies on true fp32 products, and some containers turn them off by default.
    at::globalContext().setAllowTF32CuDNN(false);
    at::globalContext().setAllowTF32CuBLAS(false);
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
