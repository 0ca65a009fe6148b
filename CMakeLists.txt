cmake_minimum_required(VERSION 3.25)
project(Cairn VERSION 0.1.0 DESCRIPTION "A level editor for game navigation" LANGUAGES CXX)

option(CAIRN_EDITOR "Build the editor and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_TESTS "Build the tests, which need Qt Test" ${CAIRN_EDITOR})
option(CAIRN_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_FUZZ "Build the fuzzers, which need Clang" OFF)
option(CAIRN_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
option(CAIRN_UNITY "Compile each part of a library as one unit, which makes a cold build several times faster" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# cairn_sources(<target> [TOGETHER] <folder>...)
# Gives a target our warnings, and every source file in and under the folders. Each of their subfolders is compiled as
# one unit, with all that is under it; with TOGETHER, each named folder is.
function(cairn_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 units TOGETHER "" "")
    foreach(folder IN LISTS units_UNPARSED_ARGUMENTS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${files})
        foreach(file IN LISTS files)
            set(unit ${folder})
            if(NOT units_TOGETHER AND file MATCHES "^(${folder}/[^/]+)/")
                set(unit ${CMAKE_MATCH_1})
            endif()
            string(MAKE_C_IDENTIFIER ${unit} group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    # Private, so that a game sees only the headers that are installed.
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${CAIRN_UNITY}
        UNITY_BUILD_MODE GROUP
        COMPILE_WARNING_AS_ERROR "${CAIRN_WARNINGS_AS_ERRORS}")
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX=1 WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /permissive- /Zc:__cplusplus)
    else()
        # Without fused multiply-add, every processor smooths a route to the same points.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ 12 reports overlap inside std::string's operator+ (its bug 105329), and takes a folder's unit for a header.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-subobject-linkage)
    endif()
endfunction()

# cairn_precompile(<target> <header>...)
# Reads the standard headers that nearly every unit needs, and these, once for the whole target.
function(cairn_precompile target)
    target_precompile_headers(${target} PRIVATE <algorithm> <bitset> <chrono> <cmath> <filesystem> <functional> <map>
        <memory> <mutex> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> ${ARGN})
endfunction()

add_subdirectory(engine)

if(CAIRN_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(editor)
    add_subdirectory(app)
    if(CAIRN_FUZZ)
        add_subdirectory(tests/fuzz)
    endif()
    if(CAIRN_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

if(CAIRN_INSTALL)
    include(resources/package/Install.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(resources/package/Package.cmake)
    endif()
endif()
