# Each suite is one CTest test. Those labelled python-only run none of our C, and ./dev test
# leaves those labelled guards to ./dev test-guards.

find_package(Threads REQUIRED)
pkg_check_modules(CUNIT IMPORTED_TARGET cunit)

file(GLOB verb_sources CONFIGURE_DEPENDS support/driver/sdk/*.c)
add_library(e2b_test_verbs OBJECT ${verb_sources})
target_link_libraries(e2b_test_verbs PRIVATE e2b_internals)

file(GLOB driver_sources CONFIGURE_DEPENDS support/driver/*.c)
add_executable(e2b-test-driver ${driver_sources})
target_link_libraries(e2b-test-driver PRIVATE e2b_test_verbs e2b_internals ${CMAKE_DL_LIBS})
set_target_properties(e2b-test-driver PROPERTIES ENABLE_EXPORTS ON)

# A C file in these folders is a suite, which the folder's Python runs. It sees what a user sees,
# unless it is in a folder named internal.
if(CUNIT_FOUND)
    file(GLOB fixture_sources CONFIGURE_DEPENDS support/c/*.c)
    add_library(e2b_test_fixture OBJECT ${fixture_sources})
    target_include_directories(e2b_test_fixture PUBLIC support/c)
    target_link_libraries(e2b_test_fixture
        PUBLIC PkgConfig::CUNIT PkgConfig::E2B_DEPENDENCIES Threads::Threads ${CMAKE_DL_LIBS})
    target_include_directories(e2b_test_fixture PRIVATE ${public_includes})

    file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         runtime/*.c sdk/*.c slow/soak/*.c)
    set(internal_suites ${suites})
    list(FILTER suites EXCLUDE REGEX /internal/)
    list(FILTER internal_suites INCLUDE REGEX /internal/)
    add_library(e2b_test_suites OBJECT ${suites})
    target_link_libraries(e2b_test_suites PRIVATE e2b_test_fixture e2b::e2b)
    add_executable(e2b-tests)
    target_link_libraries(e2b-tests PRIVATE e2b_test_suites e2b_test_fixture e2b::e2b)
    # The same on the loop of macOS and Windows, which takes the place of the archive's.
    add_executable(e2b-poll-tests ${PROJECT_SOURCE_DIR}/runtime/loop/loop_poll.c)
    target_link_libraries(e2b-poll-tests PRIVATE e2b_test_suites e2b_test_fixture e2b_internals)
    add_executable(e2b-internal-tests ${internal_suites})
    target_link_libraries(e2b-internal-tests PRIVATE e2b_test_fixture e2b_internals)
    if(CMAKE_CXX_COMPILER)
        file(GLOB cpp_suites CONFIGURE_DEPENDS sdk/cpp/*.cpp)
        add_executable(e2b-cpp-tests ${cpp_suites})
        target_link_libraries(e2b-cpp-tests PRIVATE e2b_test_fixture e2b::e2b)
        # Optimising them would take longer than all that they do.
        target_compile_options(e2b-cpp-tests PRIVATE -O0 -g1 -U_FORTIFY_SOURCE)
    endif()
else()
    message(STATUS "CUnit is missing, so the suites that need it will fail")
endif()

# e2b-mcp as it waits for HTTP on macOS and Windows, without epoll.
set(src ${PROJECT_SOURCE_DIR}/src)
add_executable(e2b-mcp-select ${src}/mcp/main.c ${src}/mcp/transport/daemon_wait_select.c)
target_link_libraries(e2b-mcp-select PRIVATE e2b_mcp)

add_subdirectory(slow/bench)
add_subdirectory(fuzz)
add_subdirectory(hardening)

# Without the packages each suite is still there, and fails by naming the one that it lacks.
e2b_find_python(test_python "pytest, xdist, hypothesis, jinja2, aiohttp")
if(NOT test_python)
    message(STATUS "The tests' Python packages are missing, so the suites will fail")
    set(test_python python3)
endif()

function(add_suite folder)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "LABELS;OPTIONS")
    add_test(NAME ${folder} COMMAND ${test_python} -m pytest -q ${suite_OPTIONS} tests/${folder}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${folder} PROPERTIES LABELS "${suite_LABELS}"
                         ENVIRONMENT "E2B_BUILD_DIR=${PROJECT_BINARY_DIR}")
endfunction()

# The longest come first, so that the others fill in beside them. Each worker has its own mock.
add_suite(mcp OPTIONS --numprocesses=3 --dist=loadfile)
add_suite(sdk OPTIONS --numprocesses=2)
add_suite(cli)
add_suite(codegen LABELS python-only guards)
add_suite(runtime)
add_suite(contract)
add_suite(compatibility LABELS guards)
add_suite(common)
add_suite(boundary LABELS guards)
add_suite(fuzz)
add_suite(hardening LABELS guards)
add_suite(manual)
