pb_library(tuning
    SOURCES search_space.cpp tpe.cpp
    PUBLIC pb_privacy)
