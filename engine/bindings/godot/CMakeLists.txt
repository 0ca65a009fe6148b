# The add-on's library, which holds the whole engine. `package`, beside this file, writes the two headers that it needs.
add_library(cairn_godot SHARED $<TARGET_OBJECTS:cairn_c>)
cairn_sources(cairn_godot native)
target_include_directories(cairn_godot PRIVATE ../../include)
target_include_directories(cairn_godot SYSTEM PRIVATE ${CAIRN_GODOT_HEADERS})
target_compile_definitions(cairn_godot PRIVATE CAIRN_BUILDING_C)
target_link_libraries(cairn_godot PRIVATE cairn_authoring)
target_link_options(cairn_godot PRIVATE $<TARGET_PROPERTY:cairn_c,LINK_OPTIONS>)
if(MINGW)
    set_target_properties(cairn_godot PROPERTIES PREFIX "")
endif()
set_target_properties(cairn_godot PROPERTIES
    EXCLUDE_FROM_ALL ON
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
