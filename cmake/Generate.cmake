# Sets E2B_GENERATED to the folder of generated code: a fresh one if the generator can run here, and
# otherwise the one that is checked in. It runs while configuring, since the spec decides which
# files there are.

set(E2B_GENERATED ${PROJECT_SOURCE_DIR}/generated)

if(E2B_GENERATE)
    e2b_find_python(generator_python "jinja2, yaml, google.protobuf")
    find_program(E2B_PROTOC protoc)
    find_path(E2B_PROTO_INCLUDE google/protobuf/timestamp.proto)
endif()

if(E2B_GENERATE AND generator_python AND E2B_PROTOC AND E2B_PROTO_INCLUDE)
    set(E2B_GENERATED ${PROJECT_BINARY_DIR}/generated)
    file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS
         spec/*.yml spec/*.yaml spec/*.proto codegen/*.py codegen/*.j2)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator_inputs})
    execute_process(COMMAND ${generator_python} -B -m codegen --out ${E2B_GENERATED}
                    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "The generator stopped; its message is above.")
    endif()
    message(STATUS "Generated the bindings from spec/")
else()
    message(STATUS "Using the bindings in generated/")
endif()
