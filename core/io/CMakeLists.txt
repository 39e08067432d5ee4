pb_library(io
    SOURCES cache.cpp class_folders.cpp column_file.cpp column_reader.cpp column_values.cpp
            data_settings.cpp data_source.cpp delimited_text.cpp dicom_file.cpp exhaustion.cpp
            file_records.cpp
            files.cpp http.cpp hub.cpp image_file.cpp image_tree.cpp labelled_folder.cpp labels.cpp
            language.cpp
            loading.cpp npz_set.cpp parquet_set.cpp regression_source.cpp regression_table.cpp
            safetensors.cpp stated_columns.cpp table.cpp task.cpp weights.cpp written_number.cpp
    PRECOMPILED qt
    PUBLIC pb_monitor pb_regression Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE LibTorch Qt6::Network Parquet::parquet_shared Dcmtk ${LIBZIP_LIBRARY})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(pb_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogues})
