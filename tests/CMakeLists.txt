# Each suite is one CTest test. Those labelled python-only run none of our C.

file(GLOB driver_sources CONFIGURE_DEPENDS driver/*.c)
add_executable(e2b-test-driver ${driver_sources})
target_link_libraries(e2b-test-driver PRIVATE e2b_internals ${CMAKE_DL_LIBS})
set_target_properties(e2b-test-driver PROPERTIES ENABLE_EXPORTS ON)

pkg_check_modules(CUNIT IMPORTED_TARGET cunit)
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.c)
if(CUNIT_FOUND AND unit_sources)
    add_executable(e2b-unit-tests ${unit_sources})
    target_link_libraries(e2b-unit-tests PRIVATE e2b_internals PkgConfig::CUNIT)
    add_test(NAME unit COMMAND e2b-unit-tests)

    # These see only what a user sees. They need the mock, so the runtime suite runs them.
    find_package(Threads REQUIRED)
    file(GLOB api_sources CONFIGURE_DEPENDS runtime/api/*.c)
    add_executable(e2b-api-tests unit/harness.c ${api_sources})
    target_include_directories(e2b-api-tests PRIVATE unit)
    target_link_libraries(e2b-api-tests PRIVATE e2b::e2b PkgConfig::CUNIT Threads::Threads)

    # So does the sdk suite. It is linked statically, for the vectors of signed URLs.
    file(GLOB sdk_sources CONFIGURE_DEPENDS sdk/*.c)
    add_executable(e2b-sdk-tests
        unit/harness.c runtime/api/fixture.c runtime/api/pattern.c ${sdk_sources})
    target_include_directories(e2b-sdk-tests PRIVATE unit runtime/api)
    target_link_libraries(e2b-sdk-tests PRIVATE e2b_static e2b_internals PkgConfig::CUNIT)
else()
    message(STATUS "No unit tests: CUnit is missing")
endif()

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(hardening)

e2b_find_python(test_python "pytest, hypothesis, jinja2, aiohttp")
if(NOT test_python)
    message(STATUS "No Python tests: their packages are missing")
    return()
endif()

function(add_python_suite folder)
    add_test(NAME ${folder} COMMAND ${test_python} -m pytest -q tests/${folder}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${folder} PROPERTIES LABELS "${ARGN}"
                         ENVIRONMENT "E2B_BUILD_DIR=${PROJECT_BINARY_DIR}")
endfunction()

add_python_suite(mock python-only)
add_python_suite(codegen python-only)
add_python_suite(runtime)
add_python_suite(sdk)
add_python_suite(contract)
add_python_suite(mcp)
add_python_suite(hosting)
add_python_suite(cli)
add_python_suite(fuzz)
add_python_suite(hardening)
add_python_suite(manual)
add_subdirectory(sdk_storage)
