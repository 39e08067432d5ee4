pb_library(report
    SOURCES bundle.cpp bundle_folder.cpp latex.cpp methods.cpp portable_yaml.cpp rerun.cpp
            subject.cpp table_formats.cpp
    PRECOMPILED qt
    PUBLIC pb_config pb_store)
