#include "gpu/card.h"

#include "base/arithmetic.h"
#include "base/error.h"
#include "base/shared_library.h"
#include "gpu/compiler.h"

#include <array>

namespace pb::gpu {
namespace {

template <typename... Arguments>
void call(const char* function, Arguments... arguments) {
    static const SharedLibrary driver("libcuda.so.1");
    const int status = driver.status(function, arguments...);
    if (status == 0)
        return;
    const char* cause = "no driver";
    std::ignore = driver.call("cuGetErrorString", status, &cause);
    throw Error(
        Message::tr("The GPU failed in %1: %2.").arg(function).arg(cause != nullptr ? cause : "?"));
}

int firstDevice() {
    int device = 0;
    call("cuInit", 0U);
    call("cuDeviceGet", &device, 0);
    return device;
}

/// The primary context is LibTorch's too.
void enterContext() {
    static void* const context = [] {
        void* primary = nullptr;
        call("cuDevicePrimaryCtxRetain", &primary, firstDevice());
        return primary;
    }();
    call("cuCtxSetCurrent", context);
}

} // namespace

const Card& Card::first() {
    static const Card card = [] {
        const int device = firstDevice();
        const auto textOf = [&](const char* function) {
            std::array<char, 128> text{};
            call(function, text.data(), static_cast<int>(text.size()), device);
            return std::string(text.data());
        };
        Card found{textOf("cuDeviceGetName"), textOf("cuDeviceGetPCIBusId")};
        constexpr std::array majorAndMinor = {75, 76};
        for (const int attribute : majorAndMinor) {
            int digit = 0;
            call("cuDeviceGetAttribute", &digit, attribute, device);
            found.architecture = 10 * found.architecture + digit;
        }
        call("cuDeviceTotalMem_v2", &found.bytes, device);
        return found;
    }();
    return card;
}

Function::Function(const std::string& machineCode) {
    enterContext();
    void* module = nullptr;
    call("cuModuleLoadData", &module, machineCode.data());
    call("cuModuleGetFunction", &m_handle, module, kEntry);
}

void Function::launch(const void* kernel, std::int64_t threads) const {
    constexpr unsigned blockSize = 128;
    constexpr unsigned sharedBytes = 0;
    void* const defaultStream = nullptr;
    std::array<const void*, 2> arguments = {kernel, &threads};
    enterContext();
    call("cuLaunchKernel", m_handle, static_cast<unsigned>(divideUp(threads, blockSize)), 1U, 1U,
         blockSize, 1U, 1U, sharedBytes, defaultStream, arguments.data(), nullptr);
}

} // namespace pb::gpu
