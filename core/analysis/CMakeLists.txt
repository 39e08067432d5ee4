find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)
pb_library(analysis
    SOURCES client_history.cpp figure.cpp run_figures.cpp run_summary.cpp study_summary.cpp
            tradeoff.cpp
            comparison.cpp interactions.cpp pairing.cpp published.cpp statistics.cpp
            comparison_tables.cpp expectations.cpp progress_table.cpp result_table.cpp
            table_measures.cpp
    PUBLIC pb_privacy)
target_include_directories(pb_analysis SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
