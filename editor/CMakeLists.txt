# No widgets here, so that the command line can use it too.
add_library(cairn_headless STATIC)
cairn_sources(cairn_headless import)
target_link_libraries(cairn_headless PUBLIC Cairn::authoring)
