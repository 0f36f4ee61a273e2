# bin/e2b-mock, a launcher for the Python package in tests/mock.

e2b_find_python(E2B_MOCK_PYTHON "aiohttp, jsonschema, yaml, google.protobuf")
if(E2B_MOCK_PYTHON)
    configure_file(cmake/e2b-mock.in ${PROJECT_BINARY_DIR}/bin/e2b-mock @ONLY FILE_PERMISSIONS
                   OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                   WORLD_READ WORLD_EXECUTE)
else()
    message(STATUS "No e2b-mock: no Python has the packages in tests/mock/packages.txt")
endif()
