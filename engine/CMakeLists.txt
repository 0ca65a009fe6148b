include(Dependencies.cmake)

# The other arguments are headers to precompile.
function(cairn_engine_library name)
    add_library(cairn_${name} STATIC)
    add_library(Cairn::${name} ALIAS cairn_${name})
    cairn_sources(cairn_${name} ${name})
    cairn_precompile(cairn_${name} <nlohmann/json.hpp> ${ARGN})
    target_include_directories(cairn_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    target_include_directories(cairn_${name} SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
    target_compile_features(cairn_${name} PUBLIC cxx_std_20)
    # Position-independent, for an engine's plugin; g++ must be told that it may still inline.
    set_target_properties(cairn_${name} PROPERTIES EXPORT_NAME ${name} DEBUG_POSTFIX _debug POSITION_INDEPENDENT_CODE ON)
    target_compile_options(cairn_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # A game that includes this tree builds only what it links.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT CAIRN_INSTALL)
        set_target_properties(cairn_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    # Older Boost needs the second with libc++, which has dropped std::unary_function.
    target_compile_definitions(cairn_${name} PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_NO_CXX98_FUNCTION_BASE= BOOST_ALL_NO_LIB)
    target_link_libraries(cairn_${name} PRIVATE
        $<BUILD_INTERFACE:Boost::headers>
        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endfunction()

# What a game links.
cairn_engine_library(runtime)
target_link_libraries(cairn_runtime PUBLIC Threads::Threads)

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ does not align the stack for AVX on Windows (its bug 54412).
    target_compile_options(cairn_runtime PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

set(schema ${CMAKE_CURRENT_SOURCE_DIR}/runtime/navfile/binary/cairnnav.fbs)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/cairnnav_generated.h
    COMMAND ${FLATC_PROGRAM} --cpp --scoped-enums -o ${generated} ${schema}
    DEPENDS ${schema} VERBATIM)
target_sources(cairn_runtime PRIVATE ${generated}/cairnnav_generated.h)
target_include_directories(cairn_runtime SYSTEM PRIVATE ${generated} ${FLATBUFFERS_INCLUDE_DIR})

# What makes and changes levels.
cairn_engine_library(authoring authoring/level/Identity.h)
target_link_libraries(cairn_authoring PUBLIC cairn_runtime)
target_include_directories(cairn_authoring SYSTEM PRIVATE ${STB_INCLUDE_DIR})

add_subdirectory(bindings/c)
if(CAIRN_GODOT_HEADERS)
    add_subdirectory(bindings/godot)
endif()
if(EMSCRIPTEN)
    add_subdirectory(bindings/web)
endif()
