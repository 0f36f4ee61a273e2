# libe2b, shared and static, and the tool tables that only our programs link.

find_package(PkgConfig REQUIRED)
set(E2B_MODULES libcurl>=7.80 libcjson>=1.7.13 libprotobuf-c libcrypto zlib libarchive>=3.3)
pkg_check_modules(E2B_DEPENDENCIES REQUIRED IMPORTED_TARGET ${E2B_MODULES})

set(public_includes
    ${PROJECT_SOURCE_DIR}/runtime/include
    ${E2B_GENERATED}/include
    ${PROJECT_SOURCE_DIR}/src/sdk/include)

set(scripts "")
set(job_scripts tree.sh records.sh tidy.sh supervisor.sh)
set(answer_scripts report.sh job.sh)
e2b_embed_scripts(scripts e2b__guest_job PRUNED tree.sh records.sh supervisor.sh ${answer_scripts})
e2b_embed_scripts(scripts e2b__guest_job_start ${job_scripts} start.sh ${answer_scripts})
e2b_embed_scripts(scripts e2b__guest_job_live ${job_scripts} live.sh start.sh ${answer_scripts})
set(exchange_scripts live.sh activity.sh place.sh exchange.sh)
e2b_embed_scripts(scripts e2b__guest_job_interactive ${job_scripts} ${exchange_scripts} feeder.sh
                  start.sh ${answer_scripts})
e2b_embed_scripts(scripts e2b__guest_job_exchange PRUNED records.sh ${exchange_scripts}
                  ${answer_scripts})
e2b_embed_scripts(scripts e2b__guest_job_mark PRUNED records.sh place.sh mark.sh)
e2b_embed_scripts(scripts e2b__guest_history_ask put.sh history/records.sh history/ask.sh)
e2b_embed_scripts(scripts e2b__guest_history_take put.sh history/records.sh history/refs.sh
                  history/index.sh history/take.sh)
e2b_embed_scripts(scripts e2b__guest_kill tree.sh kill.sh)
e2b_embed_scripts(scripts e2b__guest_interrupt tree.sh interrupt.sh)
e2b_embed_scripts(scripts e2b__guest_stop PRUNED tree.sh stop.sh)
e2b_embed_scripts(scripts e2b__guest_lease PRUNED tree.sh lease.sh)
e2b_embed_scripts(scripts e2b__guest_relay relay.sh)
e2b_embed_scripts(scripts e2b__guest_port port.sh)
e2b_embed_scripts(scripts e2b__guest_unignored ignored.sh unignored.sh)
e2b_embed_scripts(scripts e2b__guest_pack pack.sh)
e2b_embed_scripts(scripts e2b__guest_unpack put.sh unpack.sh upload.sh)
e2b_embed_scripts(scripts e2b__guest_push put.sh unpack.sh base.sh decide.sh push.sh)
e2b_embed_scripts(scripts e2b__guest_stamp base.sh stamp.sh)
e2b_embed_scripts(scripts e2b__guest_diff base.sh order.sh ignored.sh changes.sh diff.sh)
e2b_embed_scripts(scripts e2b__guest_write put.sh write.sh)
e2b_embed_scripts(scripts e2b__guest_pull_fetch PRUNED base.sh order.sh ignored.sh changes.sh pull_offers.sh pull_fetch.sh)
e2b_embed_scripts(scripts e2b__guest_pull_merge PRUNED base.sh changes.sh pull_offers.sh pull_merge.sh)
e2b_embed_scripts(scripts e2b__guest_pull_advance PRUNED base.sh changes.sh pull_offers.sh pull_advance.sh)
e2b_embed_scripts(scripts e2b__guest_identify look.sh identify.sh)
e2b_embed_scripts(scripts e2b__guest_lines look.sh lines.sh)
e2b_embed_scripts(scripts e2b__guest_search look.sh order.sh listing.sh search.sh)
e2b_embed_scripts(scripts e2b__guest_desktop_act desktop/display.sh desktop/screen.sh
                  desktop/keyboard.sh desktop/launch.sh desktop/act.sh)
foreach(job IN ITEMS start stream until windows)
    e2b_embed_scripts(scripts e2b__guest_desktop_${job} PRUNED desktop/display.sh desktop/${job}.sh)
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/guest_scripts.c CONTENT "${scripts}")

# Three layers, of which each sees only those below it.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS runtime/*.c)
list(FILTER runtime_sources EXCLUDE REGEX "/runtime/tools/[^/]*$")
e2b_keep_for_system(runtime_sources)
if(E2B_IS_LINUX AND NOT E2B_POLL_LOOP)
    list(FILTER runtime_sources EXCLUDE REGEX "/loop_poll\\.c$")
else()
    list(FILTER runtime_sources EXCLUDE REGEX "/loop_epoll\\.c$")
endif()
add_library(e2b_runtime OBJECT ${runtime_sources})
target_include_directories(e2b_runtime PUBLIC runtime/include runtime)
target_link_libraries(e2b_runtime PUBLIC PkgConfig::E2B_DEPENDENCIES)

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS ${E2B_GENERATED}/src/*.c)
add_library(e2b_bindings OBJECT ${binding_sources})
target_include_directories(e2b_bindings PUBLIC ${E2B_GENERATED}/include ${E2B_GENERATED}/src)
target_link_libraries(e2b_bindings PUBLIC e2b_runtime)

file(GLOB_RECURSE sdk_sources CONFIGURE_DEPENDS src/sdk/*.c)
e2b_keep_for_system(sdk_sources)
add_library(e2b_sdk OBJECT ${sdk_sources} ${PROJECT_BINARY_DIR}/guest_scripts.c)
target_include_directories(e2b_sdk PUBLIC src/sdk/include)
e2b_let_include(e2b_sdk PUBLIC src sdk/*.h)
target_link_libraries(e2b_sdk PUBLIC e2b_bindings)
set_source_files_properties(src/sdk/workspace/git_command.c PROPERTIES
    COMPILE_DEFINITIONS E2B_WITH_GIT=$<BOOL:${E2B_WITH_GIT}>)

set(objects $<TARGET_OBJECTS:e2b_runtime> $<TARGET_OBJECTS:e2b_bindings> $<TARGET_OBJECTS:e2b_sdk>)
add_library(e2b SHARED ${objects})
add_library(e2b_static STATIC ${objects})
foreach(library IN ITEMS e2b e2b_static)
    add_library(e2b::${library} ALIAS ${library})
    target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${public_includes}>")
    target_link_libraries(${library} PRIVATE PkgConfig::E2B_DEPENDENCIES ${E2B_SYSTEM_LIBRARIES})
endforeach()
# The file's name has the soname in it, so that an earlier soname's link never leads to this one.
set_target_properties(e2b PROPERTIES
    VERSION ${E2B_SOVERSION}.${PROJECT_VERSION} SOVERSION ${E2B_SOVERSION})
e2b_export_public(e2b ${public_includes})
set_target_properties(e2b_static PROPERTIES OUTPUT_NAME e2b)

# All that our programs see: the public headers, base/, the JSON codec, tool dispatch with the tables
# that it works from, and tasks. Never the inside of a client, a sandbox or a transport.
add_library(e2b_tools STATIC EXCLUDE_FROM_ALL runtime/tools/tool.c ${E2B_GENERATED}/tools/tools.c)
target_link_libraries(e2b_tools PUBLIC e2b_static PkgConfig::E2B_DEPENDENCIES)
target_include_directories(e2b_tools PRIVATE runtime)
target_include_directories(e2b_tools PUBLIC ${E2B_GENERATED}/src)
e2b_let_include(e2b_tools PUBLIC runtime base/*.h codec/copy.h codec/json_*.h codec/scalar_text.h codec/schema.h
                codec/validate.h tools/*.h call/call.h call/operation.h loop/timers.h
                http/option.h http/trust.h)
e2b_let_include(e2b_tools PUBLIC src sdk/task/task.h)

# For tests of the library's insides.
add_library(e2b_internals INTERFACE)
target_include_directories(e2b_internals INTERFACE
    $<TARGET_PROPERTY:e2b_sdk,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(e2b_internals INTERFACE e2b_tools)
