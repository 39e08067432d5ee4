# The numeric half must also build on an offline GPU server, with the tools that it came with.
if(PRIVACYBENCH_NUMERIC_ONLY)
    cmake_minimum_required(VERSION 3.22...4.4)
    set(oldest_gcc 13)
else()
    cmake_minimum_required(VERSION 4.4)
    set(oldest_gcc 16)
endif()
project(PrivacyBench VERSION 0.1.0 LANGUAGES CXX)

option(PRIVACYBENCH_NUMERIC_ONLY
       "Build only the numeric half of core and its checks, against an installed PyTorch" OFF)
option(PRIVACYBENCH_FUZZING "Build the parsers' fuzzer, which takes Clang" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest_gcc)
    message(FATAL_ERROR "This needs GCC ${oldest_gcc} or later, not ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# A packaged QCustomPlot is built with an older Qt, and crashes if it binds to our instances of
# Qt's templates instead of its own.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# The same flags everywhere, so that precompiled headers can be shared.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -fPIC -pthread)
# RPATH, unlike RUNPATH, also leads the libraries that we load to ours, as QCustomPlot to our Qt.
add_link_options(-pthread LINKER:--as-needed LINKER:--disable-new-dtags)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(OpenMP REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
include(cmake/LibTorch.cmake)
include(cmake/Targets.cmake)
pb_precompiled(torch LINKS LibTorch HEADERS <ATen/core/Tensor.h> <deque> <functional> <map> <span>)
enable_testing()

# From the bottom up: a folder may use only those before it.
foreach(folder base privacy data gpu models regression training federated audit tuning)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(tests/numeric)
if(PRIVACYBENCH_NUMERIC_ONLY)
    return()
endif()

find_package(Qt6 6.12 REQUIRED COMPONENTS Core Gui Network Widgets PrintSupport Svg Test)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(LIBYAML_LIBRARY yaml REQUIRED)
find_package(Parquet REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
include(cmake/Dcmtk.cmake)
include(cmake/QCustomPlot.cmake)
set(common_headers <nlohmann/json.hpp> <QDir> <QObject> <condition_variable> <variant>)
# Qt's `slots` macro breaks Torch's headers, and QCustomPlot's header needs it.
pb_precompiled(qt LINKS Qt6::Core nlohmann_json::nlohmann_json
    HEADERS ${common_headers} DEFINES QT_NO_KEYWORDS)
pb_precompiled(widgets LINKS QCustomPlot nlohmann_json::nlohmann_json
    HEADERS ${common_headers} <qcustomplot.h>)

foreach(folder monitor io analysis store config report engine)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(widgets)
add_subdirectory(app/cli)
add_subdirectory(app/gui)
add_subdirectory(tests)
add_subdirectory(tests/fuzz)
add_subdirectory(packaging)
