# The programs that ./dev bench measures, beside e2b-mcp and e2bc. Ours sees only what a user sees.

pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)

add_executable(e2b-bench-ours programs/ours.c programs/orders.c)
target_link_libraries(e2b-bench-ours PRIVATE e2b::e2b)

add_executable(e2b-bench-floor
    programs/floor.c programs/floor_loop.c programs/floor_request.c programs/orders.c)
target_link_libraries(e2b-bench-floor PRIVATE PkgConfig::CURL)

add_executable(e2b-bench-empty programs/empty.c)
target_link_libraries(e2b-bench-empty PRIVATE PkgConfig::CURL)
