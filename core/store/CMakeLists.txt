pb_library(store
    SOURCES checkpoints.cpp event_log.cpp folders.cpp run_folder.cpp serialise.cpp study_folder.cpp
            comparison_figures.cpp figure_edits_file.cpp
    PRECOMPILED qt
    PUBLIC pb_tuning pb_analysis pb_io
    PRIVATE LibTorch)
