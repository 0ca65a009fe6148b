find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)

add_subdirectory(bench)

# The tests spend their time in the product, so optimising them would only slow the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_library(cairn_test_support STATIC)
cairn_sources(cairn_test_support support)
target_link_libraries(cairn_test_support PUBLIC Cairn::authoring Qt6::Test)
target_compile_definitions(cairn_test_support PUBLIC CAIRN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# cairn_test_suite(<target> FOLDERS <folder>... [WIDGETS] [LIBRARIES <library>...])
# One program for all the folders. Each FooTest.cpp in them holds the class FooTest and becomes the CTest test FooTest.
function(cairn_test_suite target)
    cmake_parse_arguments(PARSE_ARGV 1 suite "WIDGETS" "" "FOLDERS;LIBRARIES")
    add_executable(${target})
    cairn_sources(${target} TOGETHER main ${suite_FOLDERS})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE cairn_test_support ${suite_LIBRARIES})
    if(suite_WIDGETS)
        target_link_libraries(${target} PRIVATE Qt6::Widgets)
    endif()
    foreach(folder IN LISTS suite_FOLDERS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*Test.cpp)
        foreach(file IN LISTS files)
            cmake_path(GET file STEM name)
            add_test(NAME ${name} COMMAND ${target} ${name})
            set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
        endforeach()
    endforeach()
endfunction()

cairn_test_suite(cairn_engine_tests FOLDERS engine/oracles engine/runtime engine/authoring LIBRARIES Boost::headers rapidcheck)
target_compile_definitions(cairn_engine_tests PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)

add_subdirectory(engine/bindings/c)

# A program of its own, so that the tsan preset has little to build.
cairn_test_suite(cairn_thread_tests FOLDERS threads)

cairn_test_suite(cairn_headless_tests FOLDERS editor/headless LIBRARIES cairn_headless)

# Runs mono and godot3-server.
cairn_test_suite(cairn_loader_tests FOLDERS resources/loaders)

cairn_test_suite(cairn_app_tests FOLDERS app LIBRARIES Qt6::Gui)
target_compile_definitions(cairn_app_tests PRIVATE CAIRN_PROGRAM="$<TARGET_FILE:cairn>" CAIRN_FLATC="${FLATC_PROGRAM}"
    CAIRN_EDITOR_PROGRAM="$<TARGET_FILE:cairn-editor>" CAIRN_C_DRIVER="$<TARGET_FILE:cairn_c_driver>")
add_dependencies(cairn_app_tests cairn cairn-editor cairn_c_driver)

cairn_test_suite(cairn_editor_tests FOLDERS editor/designer editor/framework editor/features editor/shell
    WIDGETS LIBRARIES cairn_widgets)

# A program of its own, so that the asan and tsan presets have little to build.
cairn_test_suite(cairn_monkey_tests FOLDERS editor/designer editor/monkey WIDGETS LIBRARIES cairn_widgets)

# These install the build and drive a compiler with GCC's flags.
if(CAIRN_INSTALL AND UNIX)
    cairn_test_suite(cairn_package_tests FOLDERS resources/package)
    add_dependencies(cairn_package_tests cairn cairn-editor cairn_c)
    target_compile_definitions(cairn_package_tests PRIVATE
        CAIRN_BUILD_DIR="${PROJECT_BINARY_DIR}"
        CAIRN_CMAKE="${CMAKE_COMMAND}"
        CAIRN_COMPILER="${CMAKE_CXX_COMPILER}"
        CAIRN_COMPILER_FLAGS="${CMAKE_CXX_FLAGS}"
        CAIRN_GENERATOR="${CMAKE_GENERATOR}")
endif()

# InstallTest builds the little games for real. This target only shows them to the linter.
add_library(cairn_example_sources OBJECT EXCLUDE_FROM_ALL)
cairn_sources(cairn_example_sources ../resources/examples)
target_link_libraries(cairn_example_sources PRIVATE Cairn::authoring)
