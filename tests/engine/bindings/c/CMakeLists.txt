# Plain C99 against the shared library. .ci/windows builds the same files for Wine.
enable_language(C)
find_package(Threads REQUIRED)

function(cairn_c_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
        LINKER_LANGUAGE CXX # for the sanitizers' C++ parts
        COMPILE_WARNING_AS_ERROR "${CAIRN_WARNINGS_AS_ERRORS}")
    target_compile_options(${name} PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-Wall -Wextra -Wpedantic -Wshadow -Wconversion>)
    target_link_libraries(${name} PRIVATE Cairn::c $<$<BOOL:${UNIX}>:m>)
endfunction()

cairn_c_program(cairn_c_driver driver.c)
file(GLOB parts CONFIGURE_DEPENDS interface/*.c)
cairn_c_program(cairn_c_tests ${parts})
target_link_libraries(cairn_c_tests PRIVATE Threads::Threads)
add_test(NAME CInterfaceTest COMMAND cairn_c_tests ${PROJECT_SOURCE_DIR})
