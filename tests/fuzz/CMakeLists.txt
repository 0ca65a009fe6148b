# In the build that the sanitizers use anyway, so that the engine is not compiled once more for them.
foreach(library cairn_runtime cairn_authoring cairn_headless)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
add_compile_options(-fsanitize=fuzzer)
add_link_options(-fsanitize=fuzzer)

add_executable(cairn_fuzz)
cairn_sources(cairn_fuzz parsers)
target_link_libraries(cairn_fuzz PRIVATE cairn_headless)

# A program of its own, since its inputs are many times longer.
add_executable(cairn_fuzz_navfile)
cairn_sources(cairn_fuzz_navfile navfile)
target_link_libraries(cairn_fuzz_navfile PRIVATE Cairn::authoring)
