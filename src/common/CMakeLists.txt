# What both programs share.
pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET libuv>=1.43)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
e2b_keep_for_system(sources)
if(E2B_IS_LINUX)
    list(FILTER sources EXCLUDE REGEX "/folder_watch_tree\\.c$")
else()
    list(FILTER sources EXCLUDE REGEX "/folder_watch_each\\.c$")
endif()
add_library(e2b_common STATIC ${sources})
e2b_let_include(e2b_common PUBLIC src common/*.h)
# For what POSIX lacks or has only lately, such as flock, memmem and SIGWINCH.
target_compile_definitions(e2b_common PUBLIC _GNU_SOURCE)
target_link_libraries(e2b_common PUBLIC e2b_tools PkgConfig::LIBUV)

# A resource in a static library would not be linked, so each program is given the object.
if(WIN32)
    add_library(e2b_manifest OBJECT system/program.rc)
    set_source_files_properties(system/program.rc PROPERTIES
        OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/system/program.manifest)
    target_include_directories(e2b_manifest PRIVATE system)
    target_link_libraries(e2b_common INTERFACE $<TARGET_OBJECTS:e2b_manifest> advapi32)
    add_dependencies(e2b_common e2b_manifest)
endif()
