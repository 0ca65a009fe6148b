# The C interface: one shared library that holds the whole engine and shows only its own functions.
if(EMSCRIPTEN)
    add_library(cairn_c STATIC)
else()
    add_library(cairn_c SHARED)
endif()
add_library(Cairn::c ALIAS cairn_c)
cairn_sources(cairn_c .)
target_include_directories(cairn_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
target_compile_definitions(cairn_c PRIVATE CAIRN_BUILDING_C CAIRN_VERSION="${PROJECT_VERSION}")
target_link_libraries(cairn_c PRIVATE cairn_authoring)
# The interface only ever gains, so its number stays 1.
set_target_properties(cairn_c PROPERTIES
    EXPORT_NAME c
    SOVERSION 1
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT CAIRN_INSTALL)
    set_target_properties(cairn_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(MINGW)
    # Named as Windows programs expect, and with no need of MinGW's own DLLs.
    set_target_properties(cairn_c PROPERTIES PREFIX "")
    target_link_options(cairn_c PRIVATE -static -s)
elseif(APPLE)
    # Zig's linker lacks this, so its preset hides the rest instead.
    if(NOT CMAKE_CXX_VISIBILITY_PRESET STREQUAL "hidden")
        target_link_options(cairn_c PRIVATE LINKER:-exported_symbol,_cairn_*)
    endif()
elseif(UNIX AND NOT EMSCRIPTEN)
    target_link_options(cairn_c PRIVATE LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    # Mono and Godot unload it while threads still have its destructors to run.
    target_link_options(cairn_c PRIVATE LINKER:-z,nodelete)
endif()
