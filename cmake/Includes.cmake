# Which private headers a target may include. Nothing else of ours is on its include path, so one
# that reaches past its boundary does not compile.

# Lets a target include the headers under `root` that match the patterns, by their paths from there.
# A folder on the path would show its neighbours too, so each header gets a stand-in that names it.
function(e2b_let_include target scope root)
    string(MAKE_C_IDENTIFIER ${target}_${root} name)
    set(folder ${PROJECT_BINARY_DIR}/includes/${name})
    set(root ${PROJECT_SOURCE_DIR}/${root})
    list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${root} ${patterns})
    list(FILTER headers EXCLUDE REGEX "/include/")
    file(GLOB_RECURSE stale RELATIVE ${folder} ${folder}/*)
    foreach(header IN LISTS stale)
        if(NOT header IN_LIST headers)
            file(REMOVE ${folder}/${header})
        endif()
    endforeach()
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "#include \"@root@/@header@\"\n" @ONLY)
    endforeach()
    target_include_directories(${target} ${scope} ${folder})
endfunction()
