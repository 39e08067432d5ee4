pb_library(training
    SOURCES batch.cpp central.cpp clipped_sum.cpp clipping_options.cpp device.cpp device_probe.cpp dp_options.cpp
            dp_plan.cpp dp_sgd.cpp gradient_canaries.cpp image_training.cpp metrics.cpp optimiser.cpp
            options.cpp private_centre.cpp sampler.cpp step_ledger.cpp trainer.cpp training_loop.cpp
            watchdog.cpp
    PRECOMPILED torch
    PUBLIC pb_data pb_models
    PRIVATE LibTorch)
