# What the engine needs in order to be built. All that is missing is named at once, and what a game has already
# brought into its build is used. An installed Cairn needs only Threads.
find_package(Threads REQUIRED)

set(missing)
if(NOT TARGET Boost::headers)
    find_package(Boost 1.74 QUIET CONFIG)
endif()
if(NOT TARGET Boost::headers)
    string(APPEND missing "\n  Boost.Graph 1.74 or later (Debian: libboost-graph-dev)")
endif()

if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 QUIET)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    string(APPEND missing "\n  nlohmann-json 3.11 or later (Debian: nlohmann-json3-dev)")
endif()

find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
    string(APPEND missing "\n  xxHash's header (Debian: libxxhash-dev)")
endif()

find_path(STB_INCLUDE_DIR stb_perlin.h PATH_SUFFIXES stb)
if(NOT STB_INCLUDE_DIR)
    string(APPEND missing "\n  stb_perlin.h (Debian: libstb-dev)")
endif()

# Not its CMake package, whose name differs between versions and whose flatc is the target's in a cross build.
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h)
if(NOT FLATBUFFERS_INCLUDE_DIR)
    string(APPEND missing "\n  FlatBuffers' headers (Debian: libflatbuffers-dev)")
endif()

find_program(FLATC_PROGRAM flatc PATH_SUFFIXES tools/flatbuffers)
if(NOT FLATC_PROGRAM)
    string(APPEND missing "\n  flatc, of the same release as those headers (Debian: flatbuffers-compiler)")
endif()

if(missing)
    message(FATAL_ERROR "Cairn cannot be built without:${missing}\n"
        "Install what is missing, or add the folder that holds it to CMAKE_PREFIX_PATH.")
endif()
