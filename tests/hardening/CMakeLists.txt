find_package(Threads REQUIRED)
add_executable(e2b-story-repeated repeated.c story.c)
target_link_libraries(e2b-story-repeated PRIVATE e2b::e2b Threads::Threads)

add_executable(e2b-story-starved starved.c story.c)
target_link_libraries(e2b-story-starved PRIVATE e2b_static PkgConfig::E2B_DEPENDENCIES)
target_link_options(e2b-story-starved PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free)

# For tests/slow/soak/test_starved_tools.py.
add_executable(e2b-mcp-starved starved_server.c ${PROJECT_SOURCE_DIR}/src/mcp/main.c)
target_link_libraries(e2b-mcp-starved PRIVATE e2b_mcp)
target_link_options(e2b-mcp-starved PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup)
