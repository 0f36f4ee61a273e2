# Man pages and completions. Each program's are a target of their own, PROGRAM-manual, which `all`
# includes. A cross build cannot run the programs, and so has none.

set(share ${PROJECT_BINARY_DIR}/share)
set(pages ${share}/man/man1)
set(bash ${share}/bash-completion/completions)
set(zsh ${share}/zsh/vendor-completions)

# A program writes them from its own table of commands.
function(e2b_add_manual program)
    set(outputs ${pages}/${program}.1 ${bash}/${program} ${zsh}/_${program})
    add_custom_command(OUTPUT ${outputs} DEPENDS ${program} VERBATIM
        COMMAND ${program} man ${pages}
        COMMAND ${program} completion bash > ${bash}/${program}
        COMMAND ${program} completion zsh > ${zsh}/_${program})
    add_custom_target(${program}-manual ALL DEPENDS ${outputs})
endfunction()

# The mock shares no code with the programs, so its come from its --help.
function(e2b_add_mock_manual)
    set(name e2b-mock)
    configure_file(cmake/completion.bash.in ${bash}/${name} @ONLY)
    configure_file(cmake/completion.zsh.in ${zsh}/_${name} @ONLY)
    set(program ${PROJECT_BINARY_DIR}/bin/${name})
    set(help ${PROJECT_BINARY_DIR}/${name}.help)
    set(converter ${PROJECT_SOURCE_DIR}/cmake/help-to-man.awk)
    add_custom_command(OUTPUT ${pages}/${name}.1 BYPRODUCTS ${help} VERBATIM
        DEPENDS ${program} ${converter} ${PROJECT_SOURCE_DIR}/tests/mock/e2b_mock/cli.py
        COMMAND ${CMAKE_COMMAND} -E env COLUMNS=1000 PYTHONDONTWRITEBYTECODE=1 ${program} --help > ${help}
        COMMAND awk -v name=${name} -v "summary=a local stand-in for E2B" -v version=${PROJECT_VERSION}
                    -f ${converter} ${help} > ${pages}/${name}.1)
    add_custom_target(${name}-manual ALL DEPENDS ${pages}/${name}.1)
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY ${pages} ${bash} ${zsh})
    e2b_add_manual(e2b-mcp)
    e2b_add_manual(e2bc)
    if(E2B_MOCK_PYTHON)
        e2b_add_mock_manual()
    endif()
endif()
