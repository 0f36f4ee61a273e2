pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
pkg_check_modules(CJOSE REQUIRED IMPORTED_TARGET cjose)
pkg_check_modules(HIREDIS REQUIRED IMPORTED_TARGET hiredis>=0.14)
pkg_check_modules(MCP_CURL REQUIRED IMPORTED_TARGET libcurl)

set(embedded "#include \"mcp/embedded.h\"\n")
foreach(file IN ITEMS state/request.lua web/assets/pages.css web/assets/pages.js)
    e2b_embed_file(embedded mcp_embedded ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()
file(CONFIGURE OUTPUT embedded.c CONTENT "${embedded}" @ONLY)

# All but main, so that the fuzzers can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/mcp/main\\.c$")
if(E2B_IS_LINUX)
    list(FILTER sources EXCLUDE REGEX "/daemon_wait_select\\.c$")
else()
    list(FILTER sources EXCLUDE REGEX "/daemon_wait_epoll\\.c$")
endif()
add_library(e2b_mcp STATIC ${sources} ${E2B_GENERATED}/tools/task_tools.c
    ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
target_include_directories(e2b_mcp PUBLIC ${E2B_GENERATED}/tools)
e2b_let_include(e2b_mcp PUBLIC src mcp/*.h)
target_link_libraries(e2b_mcp PUBLIC e2b_common PkgConfig::MICROHTTPD PkgConfig::CJOSE
    PkgConfig::HIREDIS PkgConfig::MCP_CURL)

add_executable(e2b-mcp main.c)
target_link_libraries(e2b-mcp PRIVATE e2b_mcp)
