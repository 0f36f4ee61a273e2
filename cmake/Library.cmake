# libe2b, shared and static, and the tool tables that only our programs link.

find_package(PkgConfig REQUIRED)
set(E2B_MODULES libcurl>=7.80 libcjson>=1.7.13 libprotobuf-c libcrypto zlib)
pkg_check_modules(E2B_DEPENDENCIES REQUIRED IMPORTED_TARGET ${E2B_MODULES})
# Only its headers: it is loaded on first use.
pkg_check_modules(E2B_LIBARCHIVE REQUIRED libarchive>=3.3)

set(public_includes
    ${PROJECT_SOURCE_DIR}/runtime/include
    ${E2B_GENERATED}/include
    ${PROJECT_SOURCE_DIR}/src/sdk/include)

# What a target needs in order to use the private headers too.
add_library(e2b_internals INTERFACE)
target_include_directories(e2b_internals INTERFACE
    ${public_includes} ${PROJECT_SOURCE_DIR}/runtime ${E2B_GENERATED}/src ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(e2b_internals INTERFACE PkgConfig::E2B_DEPENDENCIES)

set(scripts "")
e2b_embed_scripts(scripts e2b__guest_job tree.sh job.sh)
e2b_embed_scripts(scripts e2b__guest_kill tree.sh kill.sh)
e2b_embed_scripts(scripts e2b__guest_port port.sh)
e2b_embed_scripts(scripts e2b__guest_pack pack.sh)
e2b_embed_scripts(scripts e2b__guest_unpack unpack.sh)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/guest_scripts.c CONTENT "${scripts}")

file(GLOB_RECURSE handwritten CONFIGURE_DEPENDS runtime/*.c src/sdk/*.c)
list(FILTER handwritten EXCLUDE REGEX "/runtime/tools/[^/]*$")
file(GLOB_RECURSE bindings ${E2B_GENERATED}/src/*.c)
add_library(e2b_objects OBJECT ${handwritten} ${bindings} ${PROJECT_BINARY_DIR}/guest_scripts.c)
target_link_libraries(e2b_objects PRIVATE e2b_internals)
target_include_directories(e2b_objects SYSTEM PRIVATE ${E2B_LIBARCHIVE_INCLUDE_DIRS})

add_library(e2b SHARED $<TARGET_OBJECTS:e2b_objects>)
add_library(e2b_static STATIC $<TARGET_OBJECTS:e2b_objects>)
foreach(library IN ITEMS e2b e2b_static)
    add_library(e2b::${library} ALIAS ${library})
    target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${public_includes}>")
    target_link_libraries(${library} PRIVATE PkgConfig::E2B_DEPENDENCIES ${CMAKE_DL_LIBS})
endforeach()
# Structs grow from one minor version to the next, so each has a soname of its own.
set_target_properties(e2b PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
# Nothing that is linked in statically, such as gcov's runtime, becomes an export.
target_link_options(e2b PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(e2b_static PROPERTIES OUTPUT_NAME e2b)

add_library(e2b_tools STATIC EXCLUDE_FROM_ALL runtime/tools/tool.c ${E2B_GENERATED}/tools/tools.c)
target_link_libraries(e2b_tools PUBLIC e2b_static e2b_internals)
