# Defines the target Dcmtk: the parts of DCMTK that read and decode slices.

add_library(Dcmtk INTERFACE IMPORTED)
find_path(DCMTK_INCLUDE_DIR dcmtk/config/osconfig.h REQUIRED)
target_include_directories(Dcmtk INTERFACE ${DCMTK_INCLUDE_DIR})
foreach(part dcmjpeg dcmjpls dcmimage dcmimgle dcmdata oflog ofstd)
    find_library(DCMTK_${part}_LIBRARY ${part} REQUIRED)
    target_link_libraries(Dcmtk INTERFACE ${DCMTK_${part}_LIBRARY})
endforeach()
