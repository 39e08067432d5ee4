pb_library(data
    SOURCES augmentation.cpp catalogue.cpp image_set.cpp phantoms.cpp resize.cpp split.cpp
    HOT augmentation.cpp resize.cpp
    PUBLIC pb_privacy)
