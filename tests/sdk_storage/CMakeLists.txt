# Both programs see only what a user sees. They need the mock, so the Python suite runs them.

file(GLOB storage_driver_sources CONFIGURE_DEPENDS driver/*.c)
add_executable(e2b-storage-driver ${storage_driver_sources})
target_link_libraries(e2b-storage-driver PRIVATE e2b::e2b)

add_test(NAME sdk_storage COMMAND ${test_python} -m pytest -q tests/sdk_storage
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(sdk_storage PROPERTIES ENVIRONMENT "E2B_BUILD_DIR=${PROJECT_BINARY_DIR}")
