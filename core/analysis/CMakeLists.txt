pb_library(analysis
    SOURCES client_history.cpp coefficients.cpp figure.cpp run_figures.cpp run_summary.cpp
            study_summary.cpp tradeoff.cpp trial_history.cpp
    PUBLIC pb_privacy)
