# bin/e2b-mock, a launcher for the Python package in tests/mock.

# Writes a launcher to `output` that, once it is in `folder`, finds the package and the specs.
function(e2b_write_mock_launcher output folder package specs)
    file(RELATIVE_PATH to_package ${folder} ${package})
    file(RELATIVE_PATH to_specs ${folder} ${specs})
    configure_file(cmake/e2b-mock.in ${output} @ONLY FILE_PERMISSIONS
                   OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                   WORLD_READ WORLD_EXECUTE)
endfunction()

if(NOT E2B_IS_LINUX)
    message(STATUS "No e2b-mock: it runs on Linux only")
    return()
endif()

e2b_find_python(E2B_MOCK_PYTHON "aiohttp, jsonschema, yaml, google.protobuf")
if(E2B_MOCK_PYTHON)
    # The launcher knows only its real path, and build/ may be a link to another disk.
    file(REAL_PATH ${PROJECT_BINARY_DIR} build)
    file(REAL_PATH ${PROJECT_SOURCE_DIR} source)
    e2b_write_mock_launcher(${build}/bin/e2b-mock ${build}/bin ${source}/tests/mock ${source}/spec)
else()
    message(STATUS "No e2b-mock: no Python has the packages in tests/mock/packages.txt")
endif()
