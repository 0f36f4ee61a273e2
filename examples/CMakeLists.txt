# Each example links the shared library and sees only the public headers, as a user's program does.
file(GLOB examples CONFIGURE_DEPENDS *.c)
if(WIN32) # These two use poll and sigaction.
    list(FILTER examples EXCLUDE REGEX "/(fan_out|harness)\\.c$")
endif()
if(CMAKE_CXX_COMPILER)
    file(GLOB cpp_examples CONFIGURE_DEPENDS *.cpp)
    list(APPEND examples ${cpp_examples})
endif()

foreach(source IN LISTS examples)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE e2b::e2b)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
