# Defines the target QCustomPlot, from a library or else from the makers' source, as `./run` left it.

find_library(QCUSTOMPLOT_LIBRARY QCustomPlotQt6 NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
if(QCUSTOMPLOT_LIBRARY)
    find_path(QCUSTOMPLOT_INCLUDE_DIR qcustomplot.h REQUIRED)
    add_library(QCustomPlot INTERFACE IMPORTED)
    target_include_directories(QCustomPlot INTERFACE ${QCUSTOMPLOT_INCLUDE_DIR})
    target_link_libraries(QCustomPlot INTERFACE ${QCUSTOMPLOT_LIBRARY} Qt6::PrintSupport)
else()
    find_path(QCUSTOMPLOT_SOURCE_DIR qcustomplot.cpp PATH_SUFFIXES share/qcustomplot REQUIRED)
    add_library(QCustomPlot STATIC
        ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    target_include_directories(QCustomPlot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(QCustomPlot PUBLIC Qt6::PrintSupport)
    target_compile_options(QCustomPlot PRIVATE -w)
    set_target_properties(QCustomPlot PROPERTIES AUTOMOC ON)
endif()
