# The C interface as WebAssembly. `package`, beside this file, configures it and wraps it in the JavaScript.

# All is compiled for size, but for the folders that a query, a step or a bake spends its time in. Those move to a target of
# their own.
add_library(cairn_hot OBJECT)
cairn_sources(cairn_hot ../../runtime/crowd ../../runtime/graph ../../runtime/grid ../../runtime/queries
    ../../runtime/search ../../runtime/smoothing ../../runtime/tables ../../authoring/bake)
cairn_precompile(cairn_hot)
target_compile_options(cairn_hot PRIVATE -Os)
target_compile_definitions(cairn_hot PRIVATE $<TARGET_PROPERTY:cairn_authoring,COMPILE_DEFINITIONS>)
target_include_directories(cairn_hot PRIVATE ../../include)
target_link_libraries(cairn_hot PRIVATE Boost::headers)

foreach(target cairn_runtime cairn_authoring)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "^(runtime/(crowd|graph|grid|queries|search|smoothing|tables)|authoring/bake)/")
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endforeach()
foreach(target cairn_hot cairn_runtime cairn_authoring cairn_c)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    # Not at the link too, where it would only make emscripten build its own libraries again.
    target_compile_options(${target} PRIVATE -flto)
endforeach()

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

# A bare module: emscripten's own loader finds its file in ways that bundlers break.
add_executable(cairn_web HeapUsed.cpp)
set_target_properties(cairn_web PROPERTIES SUFFIX .wasm)
target_link_options(cairn_web PRIVATE --no-entry -sEXPORTED_FUNCTIONS=${exports} -sFILESYSTEM=0
    -sAUTO_NATIVE_LIBRARIES=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -Wno-version-check)
# With the stack below the data, an overflow traps instead of writing over them.
target_link_options(cairn_web PRIVATE -sSTACK_SIZE=2MB -Wl,--stack-first)
# The fast copy of a function that both have must come first.
target_link_libraries(cairn_web PRIVATE cairn_hot cairn_c)
