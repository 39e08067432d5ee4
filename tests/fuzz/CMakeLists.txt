# Always compiled, so that it keeps up with the parsers. Linking it takes Clang's libFuzzer.
pb_library(fuzzed SOURCES parsers.cpp PRIVATE pb_config pb_store LibTorch ${LIBZIP_LIBRARY})
target_compile_definitions(pb_fuzzed PRIVATE QT_NO_KEYWORDS)
if(PRIVACYBENCH_FUZZING)
    foreach(library pb_config pb_io pb_store pb_fuzzed)
        # As fuzzer-no-link, which would not share the precompiled headers.
        target_compile_options(${library} PRIVATE
            -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
    pb_program(privacybench-fuzz SOURCES ${PROJECT_BINARY_DIR}/empty.cpp LINKS pb_fuzzed)
    target_link_options(privacybench-fuzz PRIVATE -fsanitize=fuzzer)
endif()
