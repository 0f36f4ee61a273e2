# What differs between Linux, macOS and Windows.

string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux E2B_IS_LINUX)
if(MSVC OR NOT (E2B_IS_LINUX OR APPLE OR WIN32))
    message(FATAL_ERROR "e2b-c builds for Linux, macOS and Windows (MinGW), with gcc or clang.")
endif()

if(APPLE)
    # Or else asking for POSIX hides all the rest.
    add_compile_definitions(_DARWIN_C_SOURCE)
elseif(WIN32)
    add_compile_definitions(WIN32_LEAN_AND_MEAN NOGDI)
    set(E2B_SYSTEM_LIBRARIES ws2_32 ntdll bcrypt)
endif()

# Removes from the list of sources in `variable` those that are for another system. Only a file's
# name and its own folder's count.
function(e2b_keep_for_system variable)
    set(sources ${${variable}})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
    else()
        list(FILTER sources EXCLUDE REGEX "(_windows|(^|/)windows/[^/]*)\\.c$")
    endif()
    if(NOT E2B_IS_LINUX)
        list(FILTER sources EXCLUDE REGEX "_linux\\.c$")
    endif()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Has a shared library export what the headers in the folders declare, and nothing else. A DLL is
# given the list, so that its objects can be the static library's too.
function(e2b_export_public target)
    if(E2B_IS_LINUX)
        include(CheckLinkerFlag)
        set(CMAKE_REQUIRED_QUIET ON)
        # Nothing that is linked in statically, such as gcov's runtime, becomes an export.
        check_linker_flag(C LINKER:--exclude-libs,ALL E2B_CAN_EXCLUDE_LIBS)
        target_link_options(${target} PRIVATE
            "$<$<BOOL:${E2B_CAN_EXCLUDE_LIBS}>:LINKER:--exclude-libs,ALL>")
    elseif(WIN32)
        list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${patterns})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
        set(exports "EXPORTS\n")
        foreach(header IN LISTS headers)
            file(READ ${header} text)
            string(REGEX MATCHALL "\nE2B_API[ \n][^;(]*" declarations "${text}")
            foreach(declaration IN LISTS declarations)
                string(REGEX MATCH "[a-z0-9_]+$" name "${declaration}")
                string(APPEND exports "${name}\n")
            endforeach()
        endforeach()
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${target}.def CONTENT "${exports}")
        target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${target}.def)
    endif()
endfunction()
