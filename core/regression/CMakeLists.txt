pb_library(regression
    SOURCES ada_ssp.cpp gaussian_covariates.cpp least_squares.cpp linear_algebra.cpp regressors.cpp
            rows.cpp ssp.cpp statistics.cpp vanilla_ssp.cpp
    HOT statistics.cpp
    PUBLIC pb_privacy
    PRIVATE Eigen3::Eigen)
