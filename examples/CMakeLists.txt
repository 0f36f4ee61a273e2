# Each example links the shared library and sees only the public headers, as a user's program does.
file(GLOB examples CONFIGURE_DEPENDS *.c)

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_CXX_EXTENSIONS OFF)
    list(APPEND examples cpp_client.cpp)
else()
    message(STATUS "No C++ example: there is no C++ compiler")
    unset(CMAKE_CXX_COMPILER CACHE) # So that one which is installed later is found.
endif()

foreach(source IN LISTS examples)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE e2b::e2b)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
