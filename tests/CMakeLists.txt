set(suites numeric config files cost figures command_line window)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)

add_library(fake_nvml MODULE fake_nvml.cpp)
pb_program(privacybench-tests SOURCES main.cpp ${sources} PRECOMPILED widgets
    LINKS pb_checks pb_gui Qt6::Test)
set_target_properties(privacybench-tests PROPERTIES AUTOMOC ON)
add_dependencies(privacybench-tests privacybench fake_nvml)
set_property(SOURCE config_test.cpp PROPERTY COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
set_property(SOURCE cost_test.cpp PROPERTY COMPILE_DEFINITIONS FAKE_NVML="$<TARGET_FILE:fake_nvml>")

foreach(suite IN LISTS suites)
    add_test(NAME ${suite} COMMAND privacybench-tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
endforeach()
