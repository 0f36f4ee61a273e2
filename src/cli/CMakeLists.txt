file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(e2bc ${sources})
e2b_let_include(e2bc PRIVATE src cli/*.h)
# For cfmakeraw, wcwidth and SIGWINCH.
target_compile_definitions(e2bc PRIVATE _GNU_SOURCE)
target_link_libraries(e2bc PRIVATE e2b_common)

# The man pages and completions come from the program's own table of commands.
if(NOT CMAKE_CROSSCOMPILING)
    set(share ${PROJECT_BINARY_DIR}/share)
    file(MAKE_DIRECTORY ${share}/man/man1 ${share}/bash-completion/completions ${share}/zsh/vendor-completions)
    add_custom_command(TARGET e2bc POST_BUILD VERBATIM
        COMMAND e2bc man ${share}/man/man1
        COMMAND e2bc completion bash > ${share}/bash-completion/completions/e2bc
        COMMAND e2bc completion zsh > ${share}/zsh/vendor-completions/_e2bc)
endif()
