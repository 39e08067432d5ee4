find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)
pb_library(analysis
    SOURCES client_history.cpp coefficients.cpp figure.cpp run_figures.cpp run_summary.cpp
            study_summary.cpp tradeoff.cpp trial_history.cpp
            comparison.cpp interactions.cpp pairing.cpp published.cpp statistics.cpp
            cell_captions.cpp class_figures.cpp figure_edits.cpp interaction_figure.cpp
            learning_figure.cpp measure.cpp scatter_guides.cpp scatter_points.cpp
            comparison_tables.cpp expectations.cpp progress_table.cpp result_table.cpp
            leakage.cpp table_measures.cpp
    PUBLIC pb_privacy)
target_include_directories(pb_analysis SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
