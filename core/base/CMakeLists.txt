pb_library(base
    SOURCES control.cpp error.cpp hash.cpp message.cpp parallel.cpp settings.cpp text.cpp
    PRIVATE OpenSSL::Crypto OpenMP::OpenMP_CXX)
