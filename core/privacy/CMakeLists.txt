pb_library(privacy
    SOURCES budget.cpp ledger.cpp noise.cpp random.cpp rdp.cpp statement.cpp
    HOT noise.cpp
    PUBLIC pb_base
    PRIVATE OpenSSL::Crypto)
