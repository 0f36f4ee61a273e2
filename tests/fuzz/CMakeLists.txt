# One program for each file in targets/. With E2B_FUZZ it is a libFuzzer fuzzer. Otherwise it plays
# the files that it is given, which any compiler can build.

add_library(e2b_fuzz_support STATIC fuzz.c reply.c)
target_include_directories(e2b_fuzz_support PUBLIC .)
target_link_libraries(e2b_fuzz_support PUBLIC e2b_mcp e2b_internals)
if(E2B_FUZZ)
    target_link_options(e2b_fuzz_support INTERFACE -fsanitize=fuzzer)
else()
    target_sources(e2b_fuzz_support PRIVATE replay.c)
endif()

add_custom_target(fuzzers)
file(GLOB fuzz_targets CONFIGURE_DEPENDS targets/*.c)
foreach(source IN LISTS fuzz_targets)
    cmake_path(GET source STEM name)
    add_executable(fuzz-${name} ${source})
    target_link_libraries(fuzz-${name} PRIVATE e2b_fuzz_support)
    set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
    add_dependencies(fuzzers fuzz-${name})
endforeach()
