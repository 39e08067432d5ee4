# NVRTC compiles these when a GPU first needs them, so the program carries their text.
set(kernel_headers
    base/kernel_numbers.h data/rendering.h privacy/noise_draws.h privacy/word_steps.h
    gpu/kernels/cipher.h gpu/kernels/images.h gpu/kernels/pack.h gpu/kernels/products.h
    gpu/kernels/standard_library.cuh gpu/kernels/sums.h)
foreach(header IN LISTS kernel_headers)
    file(READ ${PROJECT_SOURCE_DIR}/core/${header} text)
    string(APPEND entries "{\"${header}\", R\"header(${text})header\"},\n")
    set_property(DIRECTORY APPEND PROPERTY
        CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/${header})
endforeach()
file(CONFIGURE OUTPUT kernel_headers.inc CONTENT "@entries@" @ONLY)

pb_library(gpu
    SOURCES card.cpp compiler.cpp launch.cpp products.cpp secrets.cpp sums.cpp transfer.cpp
    PRECOMPILED torch
    PUBLIC pb_data
    PRIVATE LibTorch ${CMAKE_DL_LIBS})
target_include_directories(pb_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
