# Included after project() by the presets that cross-compile. The engine's libraries are all headers, so Debian's serve
# any target. They are reached through links, since the rest of /usr/include is for this machine alone.
set(headers ${CMAKE_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name boost nlohmann flatbuffers stb xxhash.h)
    file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(target Boost::headers nlohmann_json::nlohmann_json)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${headers})
endforeach()
set(XXHASH_INCLUDE_DIR ${headers})
set(STB_INCLUDE_DIR ${headers}/stb)
set(FLATBUFFERS_INCLUDE_DIR ${headers})
