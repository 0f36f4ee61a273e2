pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
pkg_check_modules(CJOSE REQUIRED IMPORTED_TARGET cjose)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(e2b-mcp ${sources} ${E2B_GENERATED}/tools/task_tools.c)
target_include_directories(e2b-mcp PRIVATE ${E2B_GENERATED}/tools)
# For memmem, strcasestr and realpath.
target_compile_definitions(e2b-mcp PRIVATE _GNU_SOURCE)
target_link_libraries(e2b-mcp PRIVATE e2b_tools PkgConfig::MICROHTTPD PkgConfig::CJOSE)
