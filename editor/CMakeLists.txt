# No widgets here, so that the command line can use it too.
add_library(cairn_headless STATIC)
cairn_sources(cairn_headless headless)
cairn_precompile(cairn_headless <QImage> <QPainter> ../engine/authoring/level/Identity.h)
target_link_libraries(cairn_headless PUBLIC Cairn::authoring Qt6::Gui)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
# Which of these exist depends on zstd's release and on how it was built.
foreach(name libzstd_static libzstd_shared libzstd)
    if(TARGET zstd::${name})
        set(zstd_target zstd::${name})
    endif()
endforeach()
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(assimp 5.2 REQUIRED)
target_link_libraries(cairn_headless PRIVATE assimp::assimp Boost::headers ZLIB::ZLIB ${zstd_target})
target_compile_definitions(cairn_headless PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)

file(GLOB loaders CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/resources/loaders/*)
qt_add_resources(cairn_headless loaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${loaders})

add_library(cairn_widgets STATIC)
cairn_sources(cairn_widgets framework features shell)
set_target_properties(cairn_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(cairn_widgets PUBLIC cairn_headless Qt6::Widgets PRIVATE Qt6::Svg)
# The loops that need speed are in the engine and in render/. Optimising the rest would double the build's time.
target_compile_options(cairn_widgets PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)
cairn_precompile(cairn_widgets <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent> <QLabel> <QMainWindow> <QMenu>
    <QPainter> <QSpinBox> <QTimer> <QToolBar> <QTreeWidget> ../engine/authoring/level/Identity.h)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
    ${PROJECT_SOURCE_DIR}/resources/samples/*.cairn)
qt_add_resources(cairn_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(cairn_widgets manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE)
