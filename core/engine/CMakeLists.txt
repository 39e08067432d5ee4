pb_library(engine
    SOURCES audit_findings.cpp batch.cpp diagnosis.cpp features.cpp folder_host.cpp
            folder_tuning.cpp image_findings.cpp
            image_listing.cpp image_workload.cpp job.cpp job_queue.cpp plan.cpp
            regression_workload.cpp result.cpp study_plan.cpp tuner_choices.cpp
            slurm.cpp time_probe.cpp
    PRECOMPILED qt
    PUBLIC pb_config pb_store
    PRIVATE LibTorch)

# Configuring again after each commit rewrites the header, and so recompiles one file.
execute_process(COMMAND git rev-parse HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET RESULT_VARIABLE failed)
if(failed)
    set(commit unknown)
elseif(EXISTS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/.git/logs/HEAD)
endif()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/engine/build_info.h CONTENT [[
#pragma once
namespace pb {
inline constexpr auto kVersion = "@PROJECT_VERSION@";
inline constexpr auto kGitCommit = "@commit@";
}
]])
target_include_directories(pb_engine PRIVATE ${PROJECT_BINARY_DIR}/generated)
