set(suites numeric config files tables regression_tables formats hub language cost figures
    comparison_figures statistics reports command_line tuning study cluster window tuner_window
    study_window compare_window shell_window plots_and_forms audit robustness)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)

add_library(fake_nvml MODULE fake_nvml.cpp)
pb_program(privacybench-tests SOURCES main.cpp data_support.cpp ${sources} PRECOMPILED widgets
    LINKS pb_checks pb_gui Qt6::Network Qt6::Test Parquet::parquet_shared Dcmtk ${LIBZIP_LIBRARY})
set_target_properties(privacybench-tests PROPERTIES AUTOMOC ON)
add_dependencies(privacybench-tests privacybench fake_nvml)
set_property(SOURCE comparison_figures_test.cpp config_test.cpp files_test.cpp statistics_test.cpp
    robustness_test.cpp
    PROPERTY COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set_property(SOURCE cost_test.cpp PROPERTY COMPILE_DEFINITIONS FAKE_NVML="$<TARGET_FILE:fake_nvml>")

pb_program(privacybench-probe SOURCES benchmarks/probe.cpp PRECOMPILED qt LINKS pb_engine LibTorch)
pb_program(privacybench-window SOURCES benchmarks/window.cpp PRECOMPILED widgets LINKS pb_gui)
pb_program(privacybench-workspace SOURCES benchmarks/workspace.cpp PRECOMPILED widgets LINKS pb_gui)

foreach(suite IN LISTS suites)
    add_test(NAME ${suite} COMMAND privacybench-tests ${suite})
    set_tests_properties(${suite} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
endforeach()
set_tests_properties(numeric PROPERTIES TIMEOUT 1500)
