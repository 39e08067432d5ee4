pb_library(models
    SOURCES activations.cpp architectures.cpp attention.cpp centring.cpp convolution.cpp
            norm_kernels.cpp linear.cpp model.cpp norms.cpp outer_products.cpp parameters.cpp
            parts.cpp product_kernels.cpp resnet.cpp row_sums.cpp scattering.cpp small_cnn.cpp
            sum_kernels.cpp table_kernel.cpp unit_gradients.cpp vit.cpp vit_weights.cpp
    HOT table_kernel.cpp norm_kernels.cpp  product_kernels.cpp sum_kernels.cpp
    PRECOMPILED torch
    PUBLIC pb_gpu
    PRIVATE LibTorch)
