# What both programs share.
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET libuv>=1.43)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(e2b_common STATIC ${sources})
e2b_let_include(e2b_common PUBLIC src common/*.h)
target_compile_definitions(e2b_common PUBLIC _GNU_SOURCE)
target_link_libraries(e2b_common PUBLIC e2b_tools PkgConfig::LIBUV)
