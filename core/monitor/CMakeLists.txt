pb_library(monitor
    SOURCES cost.cpp counters.cpp emissions.cpp meter.cpp options.cpp process_usage.cpp
    PRECOMPILED qt
    PUBLIC pb_training
    PRIVATE Qt6::Core ${CMAKE_DL_LIBS})
qt_add_resources(pb_monitor grid_intensity
    BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/grid_intensity.tsv)
