# What `cmake --install` puts where. Nothing that is installed names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
# The default is named after the project, but a package's name is in lower case.
string(REGEX REPLACE "/doc/Cairn$" /doc/cairn CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DOCDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Cairn)
install(TARGETS cairn_runtime cairn_authoring cairn_c EXPORT CairnTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/include/cairn TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(EXPORT CairnTargets NAMESPACE Cairn:: DESTINATION ${package_folder})
# The installed headers only ever gain, so a later release satisfies every earlier request.
write_basic_package_version_file(CairnConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES resources/package/CairnConfig.cmake ${PROJECT_BINARY_DIR}/CairnConfigVersion.cmake
    DESTINATION ${package_folder})

file(RELATIVE_PATH pkgconfig_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(resources/package/cairn.pc.in cairn.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cairn.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(DIRECTORY resources/samples resources/loaders DESTINATION ${CMAKE_INSTALL_DATADIR}/cairn)
install(DIRECTORY resources/examples/ DESTINATION ${CMAKE_INSTALL_DATADIR}/cairn/games PATTERN browser EXCLUDE)
install(FILES engine/runtime/navfile/binary/cairnnav.fbs DESTINATION ${CMAKE_INSTALL_DATADIR}/cairn)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

file(READ LICENSE license)
configure_file(resources/package/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
# The notices of the libraries that are compiled in, where Debian keeps them.
foreach(package nlohmann-json3-dev libflatbuffers-dev libxxhash-dev libstb-dev libcli11-dev)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party)
endforeach()

if(CAIRN_EDITOR)
    # So that they still find a Qt that lies outside the system's folders.
    set_target_properties(cairn cairn-editor PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS cairn cairn-editor BUNDLE DESTINATION .)
    if(UNIX AND NOT APPLE)
        install(FILES resources/desktop/cairn-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
        install(FILES resources/desktop/cairn.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
        install(FILES resources/icons/cairn.svg RENAME cairn-editor.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    endif()
endif()
