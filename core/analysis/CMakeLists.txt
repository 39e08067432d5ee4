pb_library(analysis
    SOURCES figure.cpp run_figures.cpp run_summary.cpp tradeoff.cpp
    PUBLIC pb_privacy)
