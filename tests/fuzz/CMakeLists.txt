find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

target_compile_options(cairn_runtime PRIVATE -fsanitize=fuzzer-no-link -O1)
target_compile_options(cairn_authoring PRIVATE -fsanitize=fuzzer-no-link -O1)
link_libraries(Cairn::authoring)
add_compile_options(-fsanitize=fuzzer)
add_link_options(-fsanitize=fuzzer)

# Of the editor only the parsers, since instrumented code is slow to compile.
set(root ${PROJECT_SOURCE_DIR})
add_executable(cairn_fuzz ${root}/editor/headless/import/MovingAi.cpp ${root}/editor/headless/import/QueryFile.cpp)
cairn_sources(cairn_fuzz parsers ${root}/editor/headless/import/grids ${root}/editor/headless/import/tiled)
target_link_libraries(cairn_fuzz PRIVATE Qt6::Gui nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd_shared)

# A program of its own, since its inputs are many times longer.
add_executable(cairn_fuzz_navfile)
cairn_sources(cairn_fuzz_navfile navfile)
