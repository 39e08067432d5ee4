#include "gpu/compiler.h"

#include "base/error.h"
#include "base/shared_library.h"

#include <array>
#include <format>
#include <memory>
#include <vector>

namespace pb::gpu {
namespace {

/// The build links it in, if LibTorch has one.
const SharedLibrary& nvrtc() {
    static const SharedLibrary program("");
    return program;
}

struct Headers {
    std::vector<const char*> names;
    std::vector<const char*> texts;
    std::string includes; ///< Of every one of ours.

    Headers() {
        const std::initializer_list<std::pair<const char*, const char*>> ours = {
#include "kernel_headers.inc"
        };
        for (const auto& [name, text] : ours) {
            names.push_back(name);
            texts.push_back(text);
            includes += std::format("#include \"{}\"\n", name);
        }
        for (const char* name :
             {"algorithm", "array", "bit", "cmath", "cstddef", "cstdint", "numbers"}) {
            names.push_back(name);
            texts.push_back("#include \"gpu/kernels/standard_library.cuh\"\n");
        }
    }
};

std::string outputOf(void* program, const std::string& function) {
    std::size_t size = 0;
    std::ignore = nvrtc().call((function + "Size").c_str(), program, &size);
    std::string output(size, 0);
    return nvrtc().call(function.c_str(), program, output.data()) ? output : "";
}

} // namespace

bool hasCompiler() {
    int major = 0;
    int minor = 0;
    return nvrtc().call("nvrtcVersion", &major, &minor);
}

std::string compile(const KernelType& kernel, int architecture) {
    static const Headers headers;
    const std::string source = headers.includes + std::format(R"(
static_assert(sizeof({0}) == {1});
extern "C" __global__ void {2}(const {0} kernel, long threads) {{
    const long thread = blockIdx.x * long{{blockDim.x}} + threadIdx.x;
    if (thread < threads)
        kernel(thread);
}})",
                                                              kernel.name, kernel.size, kEntry);
    const std::string target = std::format("--gpu-architecture=sm_{}", architecture);
    // Without fused arithmetic, as on the CPU, so that the two agree to the bit.
    const std::array options = {target.c_str(), "--std=c++20",
                                "--device-as-default-execution-space", "--fmad=false",
                                "--disable-warnings"};

    void* program = nullptr;
    const bool compiled = nvrtc().call("nvrtcCreateProgram", &program, source.c_str(),
                                       kernel.name.c_str(), static_cast<int>(headers.names.size()),
                                       headers.texts.data(), headers.names.data()) &&
                          nvrtc().call("nvrtcCompileProgram", program,
                                       static_cast<int>(options.size()), options.data());
    const std::string output = outputOf(program, compiled ? "nvrtcGetCUBIN" : "nvrtcGetProgramLog");
    std::ignore = nvrtc().call("nvrtcDestroyProgram", &program);
    if (!compiled || output.empty())
        throw Error(
            Message::tr("NVRTC could not compile %1 for this GPU. Set training.device to cpu. %2")
                .arg(kernel.name)
                .arg(output.substr(0, output.find('\0'))));
    return output;
}

} // namespace pb::gpu
