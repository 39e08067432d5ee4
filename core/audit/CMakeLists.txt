pb_library(audit
    SOURCES audited_training.cpp canary_images.cpp membership.cpp options.cpp suspects.cpp
    PRECOMPILED torch
    PUBLIC pb_federated
    PRIVATE LibTorch)
