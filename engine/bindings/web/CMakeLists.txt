# The C interface as WebAssembly. `package`, beside this file, configures it and wraps it in the JavaScript.

# All is compiled for size, but for the folders that a query or a bake spends its time in. Those move to a target of
# their own.
add_library(cairn_hot OBJECT)
cairn_sources(cairn_hot ../../runtime/graph ../../runtime/grid ../../runtime/queries ../../runtime/search
    ../../runtime/smoothing ../../runtime/tables ../../authoring/bake)
cairn_precompile(cairn_hot)
target_compile_options(cairn_hot PRIVATE -O2)
target_compile_definitions(cairn_hot PRIVATE $<TARGET_PROPERTY:cairn_authoring,COMPILE_DEFINITIONS>)
target_include_directories(cairn_hot PRIVATE ../../include)
target_link_libraries(cairn_hot PRIVATE Boost::headers)

foreach(target cairn_runtime cairn_authoring)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "^(runtime/(graph|grid|queries|search|smoothing|tables)|authoring/bake)/")
    # Only the editor and the command line call these.
    list(FILTER sources EXCLUDE REGEX "^authoring/(crowd|merge|project)/")
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endforeach()
set_target_properties(cairn_runtime cairn_authoring cairn_c PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Only what the JavaScript calls is exported, so that the linker drops the rest.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS src/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(exports _malloc _free)
foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(REGEX MATCHALL "wasm\\.cairn_[a-z_]+" calls "${text}")
    list(TRANSFORM calls REPLACE "^wasm\\." _)
    list(APPEND exports ${calls})
endforeach()
list(REMOVE_DUPLICATES exports)
list(SORT exports)
list(JOIN exports , exports)

add_executable(cairn_web Extras.cpp)
# The fast copy of a function that both have must come first.
target_link_libraries(cairn_web PRIVATE cairn_hot cairn_c)
# A bare module: emscripten's own loader finds its file in ways that bundlers break.
set_target_properties(cairn_web PROPERTIES OUTPUT_NAME cairn SUFFIX .wasm)
target_link_options(cairn_web PRIVATE -Os --no-entry -sEXPORTED_FUNCTIONS=${exports} -sFILESYSTEM=0
    -sAUTO_NATIVE_LIBRARIES=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    # With the stack below the data, an overflow traps instead of writing over them.
    -sSTACK_SIZE=2MB -Wl,--stack-first)
