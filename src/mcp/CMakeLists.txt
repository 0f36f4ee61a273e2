file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(e2b-mcp ${sources})
target_link_libraries(e2b-mcp PRIVATE e2b_tools)
