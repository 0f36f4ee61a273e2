file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(e2bc ${sources})
e2b_let_include(e2bc PRIVATE src cli/*.h)
# For cfmakeraw, wcwidth and SIGWINCH.
target_compile_definitions(e2bc PRIVATE _GNU_SOURCE)
target_link_libraries(e2bc PRIVATE e2b_common)
