pb_library(io
    SOURCES cache.cpp class_folders.cpp data_settings.cpp data_source.cpp dicom_file.cpp
            file_records.cpp files.cpp http.cpp hub.cpp image_file.cpp image_tree.cpp
            labelled_folder.cpp labels.cpp loading.cpp npz_set.cpp parquet_set.cpp safetensors.cpp
            table.cpp task.cpp weights.cpp
    PRECOMPILED qt
    PUBLIC pb_monitor Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE LibTorch Qt6::Network Parquet::parquet_shared Dcmtk ${LIBZIP_LIBRARY})
