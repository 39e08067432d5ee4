add_subdirectory(secagg)

pb_library(federated
    SOURCES fedavg.cpp options.cpp
    PRECOMPILED torch
    PUBLIC pb_secagg pb_training
    PRIVATE LibTorch)
