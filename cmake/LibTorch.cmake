# Defines the target LibTorch. PyTorch's own package file demands the CUDA toolkit whenever the
# libraries were built with it. Our kernels are compiled at run time, so we need no toolkit.

if(PRIVACYBENCH_NUMERIC_ONLY)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(
        COMMAND ${Python3_EXECUTABLE} -c "import os, torch; print(os.path.dirname(torch.__file__))"
        OUTPUT_VARIABLE torch_root OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "${Python3_EXECUTABLE} has no PyTorch. Set Python3_EXECUTABLE.")
    endif()
    # A conda PyTorch keeps its libraries in the environment, four folders up.
    set(torch_search PATHS ${torch_root} ${torch_root}/../../../.. NO_DEFAULT_PATH)
endif()

find_path(TORCH_INCLUDE_DIR ATen/core/Tensor.h ${torch_search} PATH_SUFFIXES include REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu ${torch_search} PATH_SUFFIXES lib REQUIRED)
find_library(TORCH_C10_LIBRARY c10 ${torch_search} PATH_SUFFIXES lib REQUIRED)
cmake_path(GET TORCH_CPU_LIBRARY PARENT_PATH torch_libraries)

add_library(LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch INTERFACE ${TORCH_INCLUDE_DIR})
target_link_libraries(LibTorch INTERFACE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
target_link_options(LibTorch INTERFACE LINKER:--allow-shlib-undefined)
if(EXISTS ${torch_libraries}/libtorch_cuda.so)
    # Beside LibTorch under conda, in a package under pip, or else the system's. The first is its own.
    file(GLOB nvrtc_of_conda ${torch_libraries}/libnvrtc.so.??)
    file(GLOB nvrtc_of_pip ${torch_libraries}/../../nvidia/*/lib/libnvrtc.so.??)
    file(GLOB nvrtc_of_system /usr/local/cuda/lib64/libnvrtc.so.??)
    set(nvrtc ${nvrtc_of_conda} ${nvrtc_of_pip} ${nvrtc_of_system})
    list(POP_FRONT nvrtc NVRTC_LIBRARY)
    if(NOT NVRTC_LIBRARY)
        message(FATAL_ERROR "This LibTorch is built for CUDA, but has no libnvrtc beside it.")
    endif()
    # Nothing names a symbol in them. Loading the first is what registers LibTorch's CUDA kernels.
    target_link_libraries(LibTorch INTERFACE
        "-Wl,--push-state,--no-as-needed,${torch_libraries}/libtorch_cuda.so,${NVRTC_LIBRARY},--pop-state")
    cmake_path(GET NVRTC_LIBRARY PARENT_PATH nvrtc_folder)
    list(APPEND CMAKE_BUILD_RPATH ${nvrtc_folder})
endif()
