pb_library(checks
    SOURCES accounting.cpp audit_statistics.cpp audits.cpp budgets.cpp check.cpp data.cpp
            federation.cpp fixed_point.cpp gpu.cpp gradients.cpp layers.cpp lots.cpp metrics.cpp
            oracle.cpp randomness.cpp regression.cpp secure_sums.cpp selection.cpp strategies.cpp
            tpe.cpp training.cpp tuners.cpp
    PRECOMPILED torch
    PUBLIC pb_audit pb_regression pb_tuning
    PRIVATE LibTorch)
set_property(SOURCE check.cpp PROPERTY
    COMPILE_DEFINITIONS FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")

pb_program(privacybench-checks SOURCES main.cpp LINKS pb_checks)
pb_program(privacybench-steps SOURCES ../benchmarks/steps.cpp PRECOMPILED torch
    LINKS pb_checks LibTorch)
pb_program(privacybench-secure-round SOURCES ../benchmarks/secure_round.cpp LINKS pb_federated)
pb_program(privacybench-tpe SOURCES ../benchmarks/tpe.cpp LINKS pb_tuning)
pb_program(privacybench-regression SOURCES ../benchmarks/regression.cpp LINKS pb_regression)
if(PRIVACYBENCH_NUMERIC_ONLY)
    add_test(NAME numeric COMMAND privacybench-checks)
endif()
