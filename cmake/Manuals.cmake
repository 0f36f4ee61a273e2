# Man pages and completions for e2b-mcp and e2b-mock, from their --help. e2bc writes its own.

set(share ${PROJECT_BINARY_DIR}/share)

# Any further arguments are what the help depends on.
function(e2b_derive_help name program summary)
    configure_file(cmake/completion.bash.in ${share}/bash-completion/completions/${name} @ONLY)
    configure_file(cmake/completion.zsh.in ${share}/zsh/vendor-completions/_${name} @ONLY)
    set(page ${share}/man/man1/${name}.1)
    set(help ${PROJECT_BINARY_DIR}/${name}.help)
    set(converter ${PROJECT_SOURCE_DIR}/cmake/help-to-man.awk)
    add_custom_command(OUTPUT ${page} BYPRODUCTS ${help} DEPENDS ${program} ${converter} ${ARGN} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env COLUMNS=1000 PYTHONDONTWRITEBYTECODE=1 ${program} --help > ${help}
        COMMAND awk -v name=${name} -v summary=${summary} -v version=${PROJECT_VERSION}
                    -f ${converter} ${help} > ${page})
    add_custom_target(${name}-man ALL DEPENDS ${page})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY ${share}/man/man1)
    e2b_derive_help(e2b-mcp $<TARGET_FILE:e2b-mcp> "serve E2B's sandboxes as MCP tools" e2b-mcp)
    if(E2B_MOCK_PYTHON)
        e2b_derive_help(e2b-mock ${PROJECT_BINARY_DIR}/bin/e2b-mock "a local stand-in for E2B"
                        ${PROJECT_SOURCE_DIR}/tests/mock/e2b_mock/cli.py)
    endif()
endif()
