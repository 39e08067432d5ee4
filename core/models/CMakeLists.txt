pb_library(models
    SOURCES activations.cpp architectures.cpp attention.cpp convolution.cpp linear.cpp model.cpp
            norms.cpp parameters.cpp parts.cpp record_gradients.cpp resnet.cpp small_cnn.cpp vit.cpp
            vit_weights.cpp
    PRECOMPILED torch
    PUBLIC pb_privacy
    PRIVATE LibTorch)
