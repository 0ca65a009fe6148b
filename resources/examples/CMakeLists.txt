# Three little games that use Cairn as any game would. This is a project of its own; see docs/install.md.
cmake_minimum_required(VERSION 3.25)
project(CairnGames LANGUAGES CXX)

set(CAIRN_REPOSITORY "" CACHE STRING "A git URL to build Cairn from; if empty, an installed Cairn is used")
set(CAIRN_REVISION main CACHE STRING "The branch, tag or commit to build")
if(CAIRN_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(Cairn GIT_REPOSITORY ${CAIRN_REPOSITORY} GIT_TAG ${CAIRN_REVISION})
    FetchContent_MakeAvailable(Cairn)
else()
    find_package(Cairn 0.1 REQUIRED)
endif()

add_executable(courier courier/main.cpp courier/Game.cpp courier/LiveLevel.cpp courier/Referee.cpp)
target_link_libraries(courier PRIVATE Cairn::runtime)

add_executable(caves caves/main.cpp caves/Cave.cpp)
target_link_libraries(caves PRIVATE Cairn::authoring)

add_executable(towers towers/main.cpp)
target_link_libraries(towers PRIVATE Cairn::authoring)

# The courier's levels are exported as part of the build, with the command line's answers for the referee.
find_program(CAIRN_PROGRAM cairn REQUIRED)
find_file(CAIRN_SAMPLE river-crossing.cairn PATH_SUFFIXES share/cairn/samples REQUIRED)
set(assets ${PROJECT_BINARY_DIR}/assets)
set(errands ${assets}/errands.txt)
configure_file(courier/errands.txt ${errands} COPYONLY)

function(add_round name level)
    add_custom_command(OUTPUT ${assets}/${name}.cairnnav ${assets}/${name}.answers
        COMMAND ${CAIRN_PROGRAM} export ${level} -o ${assets}/${name}.cairnnav --force
        COMMAND ${CAIRN_PROGRAM} path ${level} --queries ${errands} --brief --json ${ARGN} > ${assets}/${name}.answers
        DEPENDS ${level} ${errands} ${CAIRN_PROGRAM}
        VERBATIM)
    add_custom_target(round_${name} ALL DEPENDS ${assets}/${name}.cairnnav)
endfunction()

# The designer's next version of the level: rain has made the grass slow.
file(READ ${CAIRN_SAMPLE} level)
string(JSON level SET "${level}" layers 0 penalty 12)
file(CONFIGURE OUTPUT ${assets}/rain.cairn CONTENT "${level}" @ONLY)

add_round(day ${CAIRN_SAMPLE})
add_round(alarm ${CAIRN_SAMPLE} --block timber)
add_round(rain ${assets}/rain.cairn)

enable_testing()
add_test(NAME courier COMMAND courier ${assets})
add_test(NAME caves COMMAND caves ${assets})
add_test(NAME towers COMMAND towers)
