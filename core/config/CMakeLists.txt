pb_library(config
    SOURCES editor.cpp experiment.cpp grid.cpp patch.cpp prior_tuning.cpp schema.cpp structure.cpp
            study.cpp study_axes.cpp tasks.cpp writer.cpp yaml_events.cpp
    PRECOMPILED qt
    PUBLIC pb_io pb_audit pb_tuning
    PRIVATE yaml-cpp::yaml-cpp ${LIBYAML_LIBRARY})
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.yaml)
qt_add_resources(pb_config presets BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
