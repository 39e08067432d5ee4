pb_library(tuning
    SOURCES options.cpp private_tuner.cpp quality_metric.cpp repeats.cpp search.cpp search_space.cpp
            selection.cpp slices.cpp tpe.cpp tuner.cpp
    PUBLIC pb_privacy)
