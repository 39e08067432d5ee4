pb_library(tuning
    SOURCES search_space.cpp
    PUBLIC pb_privacy)
