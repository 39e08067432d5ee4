pb_library(analysis
    SOURCES client_history.cpp figure.cpp run_figures.cpp run_summary.cpp study_summary.cpp
            tradeoff.cpp
    PUBLIC pb_privacy)
