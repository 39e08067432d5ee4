pb_library(store
    SOURCES checkpoints.cpp event_log.cpp run_folder.cpp serialise.cpp
    PRECOMPILED qt
    PUBLIC pb_tuning pb_analysis pb_io
    PRIVATE LibTorch)
