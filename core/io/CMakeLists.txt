pb_library(io
    SOURCES class_folders.cpp data_source.cpp files.cpp image_file.cpp image_tree.cpp safetensors.cpp
    PRECOMPILED qt
    PUBLIC pb_monitor Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE LibTorch Qt6::Gui)
