# What cmake --install installs. Each component is one Debian package. No installed file names the
# prefix, so the tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(staged ${PROJECT_BINARY_DIR}/to-install)

function(e2b_install_libraries)
    # A set each, so that only users of the static library have to find what it depends on.
    foreach(library IN ITEMS e2b e2b_static)
        install(TARGETS ${library} EXPORT ${library}-targets
                LIBRARY COMPONENT libe2b NAMELINK_COMPONENT libe2b-dev
                RUNTIME COMPONENT libe2b
                ARCHIVE COMPONENT libe2b-dev
                INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    endforeach()
    list(TRANSFORM public_includes APPEND /e2b OUTPUT_VARIABLE headers)
    install(DIRECTORY ${headers} TYPE INCLUDE COMPONENT libe2b-dev
            FILES_MATCHING PATTERN *.h PATTERN *.hpp)
endfunction()

function(e2b_install_cmake_package)
    set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/e2b)
    list(JOIN E2B_MODULES " " modules)
    configure_package_config_file(cmake/e2b-config.cmake.in ${staged}/e2b-config.cmake
                                  INSTALL_DESTINATION ${folder} NO_SET_AND_CHECK_MACRO)
    # Source compatibility is promised, so any later version will do.
    write_basic_package_version_file(${staged}/e2b-config-version.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ${staged}/e2b-config.cmake ${staged}/e2b-config-version.cmake
            DESTINATION ${folder} COMPONENT libe2b-dev)
    foreach(library IN ITEMS e2b e2b_static)
        install(EXPORT ${library}-targets NAMESPACE e2b:: DESTINATION ${folder} COMPONENT libe2b-dev)
    endforeach()
endfunction()

function(e2b_install_pkg_config)
    file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" to_prefix ${to_prefix})
    set(prefix "\${prefix}")
    cmake_path(APPEND prefix ${CMAKE_INSTALL_LIBDIR} OUTPUT_VARIABLE libdir)
    cmake_path(APPEND prefix ${CMAKE_INSTALL_INCLUDEDIR} OUTPUT_VARIABLE includedir)
    list(JOIN E2B_MODULES ", " modules)
    string(REPLACE ">=" " >= " modules "${modules}")
    list(TRANSFORM E2B_SYSTEM_LIBRARIES PREPEND " -l" OUTPUT_VARIABLE system_libraries)
    list(JOIN system_libraries "" system_libraries)
    if(APPLE)
        set(archive "\${libdir}/libe2b.a")
    else()
        set(archive "-L\${libdir} -l:libe2b.a")
    endif()
    foreach(file IN ITEMS e2b.pc e2b-static.pc)
        configure_file(cmake/${file}.in ${staged}/${file} @ONLY)
        install(FILES ${staged}/${file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
                COMPONENT libe2b-dev)
    endforeach()
endfunction()

# A program's man pages and completions. A cross build cannot run it, and so has none to install.
function(e2b_install_help program)
    set(share ${PROJECT_BINARY_DIR}/share)
    install(DIRECTORY ${share}/man/ TYPE MAN OPTIONAL COMPONENT ${program}
            FILES_MATCHING PATTERN ${program}*.1)
    foreach(file IN ITEMS bash-completion/completions/${program} zsh/vendor-completions/_${program})
        cmake_path(GET file PARENT_PATH folder)
        install(FILES ${share}/${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder}
                OPTIONAL COMPONENT ${program})
    endforeach()
endfunction()

function(e2b_install_mock)
    set(data ${CMAKE_INSTALL_FULL_DATADIR}/e2b)
    e2b_write_mock_launcher(${staged}/e2b-mock ${CMAKE_INSTALL_FULL_BINDIR} ${data} ${data}/spec)
    install(PROGRAMS ${staged}/e2b-mock TYPE BIN COMPONENT e2b-mock)
    install(DIRECTORY tests/mock/e2b_mock spec DESTINATION ${CMAKE_INSTALL_DATADIR}/e2b
            COMPONENT e2b-mock PATTERN __pycache__ EXCLUDE)
    e2b_install_help(e2b-mock)
endfunction()

e2b_install_libraries()
e2b_install_cmake_package()
e2b_install_pkg_config()
install(FILES README.md LICENSE TYPE DOC COMPONENT e2b-doc)
install(DIRECTORY docs examples packaging/hosting TYPE DOC COMPONENT e2b-doc
        PATTERN .* EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)

if(E2B_BUILD_PROGRAMS)
    foreach(program IN ITEMS e2b-mcp e2bc)
        install(TARGETS ${program} COMPONENT ${program})
        e2b_install_help(${program})
    endforeach()
    if(E2B_MOCK_PYTHON)
        e2b_install_mock()
    endif()
endif()
