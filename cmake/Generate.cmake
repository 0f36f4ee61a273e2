# Sets E2B_GENERATED to the folder of generated code: a fresh one if the generator can run here, and
# otherwise the one that is checked in. It runs while configuring, since the spec decides which
# files there are. It also sets E2B_SOVERSION, which follows every public layout.

set(E2B_SPEC_DIR "" CACHE PATH "E2B's own spec files, or a checkout of them, to build from")

function(e2b_reconfigure_on_change)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS
         spec/*.yml spec/*.yaml spec/*.proto spec/*.lock codegen/*.py codegen/*.j2
         runtime/include/*.h src/sdk/include/*.h)
    if(E2B_SPEC_DIR)
        # Where codegen/load/checkout.py looks. A whole checkout is too large to search each build.
        set(patterns *.yml *.yaml *.json *.proto envd/*.yml envd/*.yaml envd/*.json
                     */*.proto */*/*.proto */*/*/*.proto envd/*/*/*.proto)
        foreach(folder IN ITEMS spec/ packages/envd/spec/ "")
            list(TRANSFORM patterns PREPEND ${E2B_SPEC_DIR}/${folder} OUTPUT_VARIABLE placed)
            file(GLOB found CONFIGURE_DEPENDS ${placed})
            list(APPEND inputs ${found})
        endforeach()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
endfunction()

function(e2b_generate python folder)
    set(report ${PROJECT_BINARY_DIR}/spec-changes.md)
    if(E2B_SPEC_DIR)
        # Our own code needs what these files may lack, and a trial build promises nobody anything.
        set(options --from ${E2B_SPEC_DIR} --keep-removed --accept-breaks)
    endif()
    execute_process(COMMAND ${python} -B -m codegen --out ${folder} ${options}
                    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    OUTPUT_FILE ${report} RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        file(READ ${report} changes)
        message(NOTICE "${changes}")
        message(FATAL_ERROR "The generator stopped; its message is above. See ./dev regen --help.")
    endif()
    message(STATUS "Generated the bindings; ${report} says how they differ from the lock")
endfunction()

# Sets `variable` to a Python that can run the generator here, or to "". Only trying tells: protoc
# may be too old for `optional` or lack its well-known types, and so may Python's protobuf.
function(e2b_find_generator variable)
    e2b_find_python(python "jinja2, yaml, google.protobuf")
    if(python)
        execute_process(COMMAND ${python} -B -m codegen.load.probe
                        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                        RESULT_VARIABLE status ERROR_VARIABLE reason ERROR_STRIP_TRAILING_WHITESPACE)
        if(NOT status EQUAL 0)
            string(REGEX REPLACE ".*\n" "" reason "${reason}")
            message(STATUS "The generator cannot run here: ${reason}")
            set(python "")
        endif()
    endif()
    set(${variable} "${python}" PARENT_SCOPE)
endfunction()

if(E2B_GENERATE OR E2B_SPEC_DIR)
    e2b_find_generator(generator_python)
endif()

if(generator_python)
    set(E2B_GENERATED ${PROJECT_BINARY_DIR}/generated)
    e2b_reconfigure_on_change()
    e2b_generate(${generator_python} ${E2B_GENERATED})
elseif(E2B_SPEC_DIR)
    message(FATAL_ERROR "E2B_SPEC_DIR needs protoc 3.12, and Python with Jinja2, PyYAML and protobuf.")
else()
    set(E2B_GENERATED ${PROJECT_SOURCE_DIR}/generated)
    message(STATUS "Using the bindings in generated/")
endif()

include(${E2B_GENERATED}/soname.cmake)
