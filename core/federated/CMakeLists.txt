pb_library(federated
    SOURCES fedavg.cpp options.cpp
    PRECOMPILED torch
    PUBLIC pb_training
    PRIVATE LibTorch)
