pb_library(data
    SOURCES augmentation.cpp catalogue.cpp image_set.cpp phantoms.cpp split.cpp
    HOT augmentation.cpp
    PUBLIC pb_privacy)
