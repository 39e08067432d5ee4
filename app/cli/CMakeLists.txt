pb_library(cli
    SOURCES account.cpp options.cpp queries.cpp studies.cpp summary.cpp terminal.cpp training.cpp worker.cpp
            reports.cpp
    PRECOMPILED qt
    PUBLIC pb_engine pb_widgets
    PRIVATE CLI11::CLI11)
pb_program(privacybench SOURCES audit.cpp cluster.cpp execution.cpp main.cpp PRECOMPILED widgets LINKS pb_cli)
