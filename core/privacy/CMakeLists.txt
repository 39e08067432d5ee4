pb_library(privacy
    SOURCES accountant.cpp budget.cpp calibration.cpp charge.cpp conversions.cpp cyclic_sum.cpp
            discrete_noise.cpp gaussian.cpp ledger.cpp noise.cpp one_run_bound.cpp pld.cpp
            privacy_loss.cpp random.cpp rdp.cpp scalar_noise.cpp search.cpp statement.cpp
    HOT cyclic_sum.cpp discrete_noise.cpp noise.cpp
    PUBLIC pb_base
    PRIVATE OpenSSL::Crypto)
