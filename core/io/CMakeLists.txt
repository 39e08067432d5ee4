pb_library(io
    SOURCES cache.cpp class_folders.cpp column_file.cpp column_reader.cpp column_values.cpp
            data_settings.cpp data_source.cpp delimited_text.cpp dicom_file.cpp exhaustion.cpp
            file_records.cpp
            files.cpp http.cpp hub.cpp image_file.cpp image_tree.cpp labelled_folder.cpp labels.cpp
            loading.cpp npz_set.cpp parquet_set.cpp regression_source.cpp regression_table.cpp
            safetensors.cpp stated_columns.cpp table.cpp task.cpp weights.cpp written_number.cpp
    PRECOMPILED qt
    PUBLIC pb_monitor pb_regression Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE LibTorch Qt6::Network Parquet::parquet_shared Dcmtk ${LIBZIP_LIBRARY})
