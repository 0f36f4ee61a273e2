# Both programs see only what a user sees. They need the mock, so the Python suite runs them.

file(GLOB storage_driver_sources CONFIGURE_DEPENDS driver/*.c)
add_executable(e2b-storage-driver ${storage_driver_sources})
target_link_libraries(e2b-storage-driver PRIVATE e2b::e2b)

if(CUNIT_FOUND)
    file(GLOB storage_api_sources CONFIGURE_DEPENDS api/*.c)
    add_executable(e2b-storage-tests ../unit/harness.c ../runtime/api/fixture.c
                   ${storage_api_sources})
    target_include_directories(e2b-storage-tests PRIVATE ../unit ../runtime/api)
    target_link_libraries(e2b-storage-tests PRIVATE e2b::e2b PkgConfig::CUNIT)
endif()

add_test(NAME sdk_storage COMMAND ${test_python} -m pytest -q tests/sdk_storage
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(sdk_storage PROPERTIES ENVIRONMENT "E2B_BUILD_DIR=${PROJECT_BINARY_DIR}")
