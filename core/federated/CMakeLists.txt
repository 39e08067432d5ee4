add_subdirectory(secagg)

pb_library(federated
    SOURCES abort_risk.cpp clear_channel.cpp client_ledgers.cpp client_level.cpp cohort.cpp
            distributed_dp.cpp federated_training.cpp local_dp_sgd.cpp options.cpp protection.cpp
            round_log.cpp rounds.cpp secure_channel.cpp server_optimiser.cpp strategy.cpp word_vectors.cpp
    PRECOMPILED torch
    PUBLIC pb_secagg pb_training
    PRIVATE LibTorch)
