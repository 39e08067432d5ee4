set(programs privacybench privacybench-gui)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS ${programs})
if(QCUSTOMPLOT_LIBRARY) # which conda-forge does not have
    file(GLOB versions ${QCUSTOMPLOT_LIBRARY}.*)
    install(FILES ${versions} DESTINATION lib)
endif()
# An environment is seldom on the desktop's path, so the entry names the prefix.
install(CODE "set(PREFIX \${CMAKE_INSTALL_PREFIX})
    configure_file(${CMAKE_CURRENT_SOURCE_DIR}/privacybench.desktop.in
        \${PREFIX}/share/applications/privacybench.desktop @ONLY)")
install(FILES privacybench.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE THIRD-PARTY.md DESTINATION share/licenses/privacybench)

# Header-only libraries are compiled in, so their licences come along from their conda packages.
foreach(library eigen libboost-headers nlohmann_json cli11)
    file(GLOB record ${CMAKE_PREFIX_PATH}/conda-meta/${library}-[0-9]*.json)
    if(record)
        file(READ ${record} metadata)
        string(JSON unpacked GET "${metadata}" extracted_package_dir)
        install(DIRECTORY ${unpacked}/info/licenses/ DESTINATION share/licenses/privacybench/${library})
    endif()
endforeach()
