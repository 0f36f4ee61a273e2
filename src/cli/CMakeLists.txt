file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(e2bc ${sources})
e2b_let_include(e2bc PRIVATE src cli/*.h)
target_link_libraries(e2bc PRIVATE e2b_common)
