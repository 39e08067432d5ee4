pb_library(secagg
    SOURCES client.cpp crypto.cpp layout.cpp masks.cpp options.cpp quantiser.cpp secure_sum.cpp
            server.cpp shamir.cpp
    HOT masks.cpp quantiser.cpp
    PUBLIC pb_privacy
    PRIVATE OpenSSL::Crypto)
