pb_library(store
    SOURCES checkpoints.cpp event_log.cpp folders.cpp run_folder.cpp serialise.cpp study_folder.cpp
            comparison_figures.cpp figure_edits_file.cpp cell_settings.cpp json_outline.cpp
            audits.cpp run_index.cpp
            naming.cpp trash.cpp
            cancel_request.cpp folder_lock.cpp study_progress.cpp
    PRECOMPILED qt
    PUBLIC pb_tuning pb_analysis pb_io
    PRIVATE LibTorch)
