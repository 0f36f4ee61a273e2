/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/interpreter.h>

#include "../tables.h"

/* interpreter.createContext */

static const e2b__field e2b__interpreter_create_context_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_create_context_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__interpreter_context_request_params_schema,
     .offset = offsetof(e2b_interpreter_create_context_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__interpreter_create_context_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_create_context_request),
    .fields = e2b__interpreter_create_context_request_fields,
    .count = 2,
};

static const e2b__field e2b__interpreter_create_context_result_fields[] = {
    {.name = "body", .schema = &e2b__interpreter_context_schema,
     .offset = offsetof(e2b_interpreter_create_context_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__interpreter_create_context_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_create_context_result),
    .fields = e2b__interpreter_create_context_result_fields,
    .count = 1,
};

static void e2b_interpreter_create_context_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_interpreter_create_context_done *)done)(context, result, error);
}

const e2b__operation e2b__interpreter_create_context_operation = {
    .id = "interpreter.createContext",
    .method = "POST",
    .path = "/contexts",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_create_context_request_schema,
    .result = &e2b__interpreter_create_context_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_interpreter_create_context_request, sandbox),
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__interpreter_context_request_params_schema,
    .sends.offset = offsetof(e2b_interpreter_create_context_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__interpreter_context_schema,
    .receives.offset = offsetof(e2b_interpreter_create_context_result, body),
    .notify = e2b_interpreter_create_context_notify,
};

e2b_status e2b_interpreter_create_context(e2b_client *client,
                                          const e2b_interpreter_create_context_request *request,
                                          e2b_interpreter_create_context_result **result,
                                          e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_create_context_operation, request, result, error);
}

e2b_status e2b_interpreter_create_context_async(e2b_client *client,
                                                const e2b_interpreter_create_context_request *request,
                                                e2b_interpreter_create_context_done *done,
                                                void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_create_context_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* interpreter.execute */

static const e2b__field e2b__interpreter_execute_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execute_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__interpreter_execute_request_params_schema,
     .offset = offsetof(e2b_interpreter_execute_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__interpreter_execute_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_execute_request),
    .fields = e2b__interpreter_execute_request_fields,
    .count = 2,
};

static const e2b__schema e2b__interpreter_execute_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_execute_result),
};

static void e2b_interpreter_execute_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_interpreter_execute_done *)done)(context, result, error);
}

static e2b_flow e2b_interpreter_execute_deliver(const void *any_request, const void *event) {
    const e2b_interpreter_execute_request *request = any_request;
    return request->on_event ? request->on_event(request->context, event) : E2B_CONTINUE;
}

const e2b__operation e2b__interpreter_execute_operation = {
    .id = "interpreter.execute",
    .method = "POST",
    .path = "/execute",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_execute_request_schema,
    .result = &e2b__interpreter_execute_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_interpreter_execute_request, sandbox),
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__interpreter_execute_request_params_schema,
    .sends.offset = offsetof(e2b_interpreter_execute_request, body),
    .receives.format = E2B__FORMAT_LINES,
    .receives.schema = &e2b__interpreter_event_schema,
    .notify = e2b_interpreter_execute_notify,
    .deliver = e2b_interpreter_execute_deliver,
};

e2b_status e2b_interpreter_execute(e2b_client *client,
                                   const e2b_interpreter_execute_request *request,
                                   e2b_interpreter_execute_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_execute_operation, request, result, error);
}

e2b_status e2b_interpreter_execute_async(e2b_client *client,
                                         const e2b_interpreter_execute_request *request,
                                         e2b_interpreter_execute_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_execute_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* interpreter.health */

static const e2b__field e2b__interpreter_health_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_health_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__interpreter_health_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_health_request),
    .fields = e2b__interpreter_health_request_fields,
    .count = 1,
};

static const e2b__field e2b__interpreter_health_result_fields[] = {
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_health_result, body)},
};

static const e2b__schema e2b__interpreter_health_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_health_result),
    .fields = e2b__interpreter_health_result_fields,
    .count = 1,
};

static void e2b_interpreter_health_notify(e2b__any_callback done, void *context, void *result,
                                          const e2b_error *error) {
    ((e2b_interpreter_health_done *)done)(context, result, error);
}

const e2b__operation e2b__interpreter_health_operation = {
    .id = "interpreter.health",
    .method = "GET",
    .path = "/health",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_health_request_schema,
    .result = &e2b__interpreter_health_result_schema,
    .flags = E2B__OPERATION_RESENDABLE | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_interpreter_health_request, sandbox),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__string_schema,
    .receives.offset = offsetof(e2b_interpreter_health_result, body),
    .notify = e2b_interpreter_health_notify,
};

e2b_status e2b_interpreter_health(e2b_client *client, const e2b_interpreter_health_request *request,
                                  e2b_interpreter_health_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_health_operation, request, result, error);
}

e2b_status e2b_interpreter_health_async(e2b_client *client,
                                        const e2b_interpreter_health_request *request,
                                        e2b_interpreter_health_done *done, void *context,
                                        e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_health_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* interpreter.listContexts */

static const e2b__field e2b__interpreter_list_contexts_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_list_contexts_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__interpreter_list_contexts_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_list_contexts_request),
    .fields = e2b__interpreter_list_contexts_request_fields,
    .count = 1,
};

static const e2b__field e2b__interpreter_list_contexts_result_fields[] = {
    {.name = "items", .schema = &e2b__interpreter_context_list_schema,
     .offset = offsetof(e2b_interpreter_list_contexts_result, body)},
};

static const e2b__schema e2b__interpreter_list_contexts_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_list_contexts_result),
    .fields = e2b__interpreter_list_contexts_result_fields,
    .count = 1,
};

static void e2b_interpreter_list_contexts_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_interpreter_list_contexts_done *)done)(context, result, error);
}

const e2b__operation e2b__interpreter_list_contexts_operation = {
    .id = "interpreter.listContexts",
    .method = "GET",
    .path = "/contexts",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_list_contexts_request_schema,
    .result = &e2b__interpreter_list_contexts_result_schema,
    .flags = E2B__OPERATION_RESENDABLE | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_interpreter_list_contexts_request, sandbox),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__interpreter_context_list_schema,
    .receives.offset = offsetof(e2b_interpreter_list_contexts_result, body),
    .notify = e2b_interpreter_list_contexts_notify,
};

e2b_status e2b_interpreter_list_contexts(e2b_client *client,
                                         const e2b_interpreter_list_contexts_request *request,
                                         e2b_interpreter_list_contexts_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_list_contexts_operation, request, result, error);
}

e2b_status e2b_interpreter_list_contexts_async(e2b_client *client,
                                               const e2b_interpreter_list_contexts_request *request,
                                               e2b_interpreter_list_contexts_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_list_contexts_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* interpreter.removeContext */

static const e2b__field e2b__interpreter_remove_context_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_remove_context_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "contextID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_remove_context_request, context_id),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__interpreter_remove_context_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_remove_context_request),
    .fields = e2b__interpreter_remove_context_request_fields,
    .count = 2,
};

static const e2b__schema e2b__interpreter_remove_context_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_remove_context_result),
};

static const e2b__parameter e2b_interpreter_remove_context_parameters[] = {
    {.name = "contextID", .field = &e2b__interpreter_remove_context_request_fields[1],
     .location = E2B__IN_PATH},
};

static void e2b_interpreter_remove_context_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_interpreter_remove_context_done *)done)(context, result, error);
}

const e2b__operation e2b__interpreter_remove_context_operation = {
    .id = "interpreter.removeContext",
    .method = "DELETE",
    .path = "/contexts/{contextID}",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_remove_context_request_schema,
    .result = &e2b__interpreter_remove_context_result_schema,
    .parameters = e2b_interpreter_remove_context_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_interpreter_remove_context_request, sandbox),
    .notify = e2b_interpreter_remove_context_notify,
};

e2b_status e2b_interpreter_remove_context(e2b_client *client,
                                          const e2b_interpreter_remove_context_request *request,
                                          e2b_interpreter_remove_context_result **result,
                                          e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_remove_context_operation, request, result, error);
}

e2b_status e2b_interpreter_remove_context_async(e2b_client *client,
                                                const e2b_interpreter_remove_context_request *request,
                                                e2b_interpreter_remove_context_done *done,
                                                void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_remove_context_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* interpreter.restartContext */

static const e2b__field e2b__interpreter_restart_context_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_restart_context_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "contextID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_restart_context_request, context_id),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__interpreter_restart_context_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_restart_context_request),
    .fields = e2b__interpreter_restart_context_request_fields,
    .count = 2,
};

static const e2b__schema e2b__interpreter_restart_context_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_restart_context_result),
};

static const e2b__parameter e2b_interpreter_restart_context_parameters[] = {
    {.name = "contextID", .field = &e2b__interpreter_restart_context_request_fields[1],
     .location = E2B__IN_PATH},
};

static void e2b_interpreter_restart_context_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_interpreter_restart_context_done *)done)(context, result, error);
}

const e2b__operation e2b__interpreter_restart_context_operation = {
    .id = "interpreter.restartContext",
    .method = "POST",
    .path = "/contexts/{contextID}/restart",
    .host = &e2b__interpreter_host,
    .request = &e2b__interpreter_restart_context_request_schema,
    .result = &e2b__interpreter_restart_context_result_schema,
    .parameters = e2b_interpreter_restart_context_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_interpreter_restart_context_request, sandbox),
    .notify = e2b_interpreter_restart_context_notify,
};

e2b_status e2b_interpreter_restart_context(e2b_client *client,
                                           const e2b_interpreter_restart_context_request *request,
                                           e2b_interpreter_restart_context_result **result,
                                           e2b_error *error) {
    return e2b__invoke(client, &e2b__interpreter_restart_context_operation, request, result, error);
}

e2b_status e2b_interpreter_restart_context_async(e2b_client *client,
                                                 const e2b_interpreter_restart_context_request *request,
                                                 e2b_interpreter_restart_context_done *done,
                                                 void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__interpreter_restart_context_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
