# The usual defences against memory faults, for release builds. Each is used if the compiler has it.

include(CheckCSourceCompiles)
include(CheckPIESupported)

# Without this, CMake compiles programs as position independent but does not link them so.
check_pie_supported(LANGUAGES C)

# Sanitizers do the same job better, and the checked C library functions would hide faults from them.
if(NOT E2B_HARDEN OR E2B_SANITIZE)
    return()
endif()

# Appends to `variable` the first of the flags that draws no complaint.
function(e2b_add_first_supported variable)
    foreach(flag IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER "E2B_HAS${flag}" supported)
        set(CMAKE_REQUIRED_FLAGS "-O2 -Werror -U_FORTIFY_SOURCE ${flag}")
        set(CMAKE_REQUIRED_QUIET ON)
        check_c_source_compiles("#include <string.h>\nint main(void) { return 0; }" ${supported})
        if(${supported})
            set(${variable} ${${variable}} ${flag} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Some compilers, and some packagers, define it already.
set(hardening -U_FORTIFY_SOURCE)
e2b_add_first_supported(hardening -D_FORTIFY_SOURCE=3 -D_FORTIFY_SOURCE=2)
e2b_add_first_supported(hardening -fstack-protector-strong)
e2b_add_first_supported(hardening -fstack-clash-protection)
e2b_add_first_supported(hardening -fcf-protection=full -mbranch-protection=standard)

set(is_release "$<CONFIG:Release,RelWithDebInfo,MinSizeRel>")
add_compile_options("$<${is_release}:${hardening}>")
# The linkers of the other systems do as much unasked.
if(E2B_IS_LINUX)
    add_link_options("$<${is_release}:LINKER:-z,relro,-z,now,-z,noexecstack>")
endif()
