pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
pkg_check_modules(CJOSE REQUIRED IMPORTED_TARGET cjose)

# All but main, so that the fuzzers can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/mcp/main\\.c$")
add_library(e2b_mcp STATIC ${sources} ${E2B_GENERATED}/tools/task_tools.c)
target_include_directories(e2b_mcp PUBLIC ${E2B_GENERATED}/tools)
e2b_let_include(e2b_mcp PUBLIC src mcp/*.h)
# For memmem, strcasestr and realpath.
target_compile_definitions(e2b_mcp PUBLIC _GNU_SOURCE)
target_link_libraries(e2b_mcp PUBLIC e2b_common PkgConfig::MICROHTTPD PkgConfig::CJOSE)

add_executable(e2b-mcp main.c)
target_link_libraries(e2b-mcp PRIVATE e2b_mcp)
