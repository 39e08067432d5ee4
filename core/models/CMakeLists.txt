pb_library(models
    SOURCES activations.cpp architectures.cpp convolution.cpp linear.cpp norms.cpp parameters.cpp
            record_gradients.cpp resnet.cpp small_cnn.cpp
    PRECOMPILED torch
    PUBLIC pb_privacy
    PRIVATE LibTorch)
