/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/process.h>

#include "../tables.h"

/* process.closeStdin */

static const e2b__field e2b__process_close_stdin_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_close_stdin_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__process_close_stdin_request_params_schema,
     .offset = offsetof(e2b_process_close_stdin_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_close_stdin_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_close_stdin_request),
    .fields = e2b__process_close_stdin_request_fields,
    .count = 2,
};

static const e2b__field e2b__process_close_stdin_result_fields[] = {
    {.name = "body", .schema = &e2b__process_close_stdin_response_schema,
     .offset = offsetof(e2b_process_close_stdin_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_close_stdin_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_close_stdin_result),
    .fields = e2b__process_close_stdin_result_fields,
    .count = 1,
};

static void e2b_process_close_stdin_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_process_close_stdin_done *)done)(context, result, error);
}

const e2b__operation e2b__process_close_stdin_operation = {
    .id = "process.closeStdin",
    .method = "POST",
    .path = "/process.Process/CloseStdin",
    .host = &e2b__envd_host,
    .request = &e2b__process_close_stdin_request_schema,
    .result = &e2b__process_close_stdin_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_process_close_stdin_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_close_stdin_request_params_schema,
    .sends.offset = offsetof(e2b_process_close_stdin_request, body),
    .sends.message = &e2b__process_close_stdin_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_close_stdin_response_schema,
    .receives.offset = offsetof(e2b_process_close_stdin_result, body),
    .receives.message = &e2b__process_close_stdin_response_message,
    .notify = e2b_process_close_stdin_notify,
};

e2b_status e2b_process_close_stdin(e2b_client *client,
                                   const e2b_process_close_stdin_request *request,
                                   e2b_process_close_stdin_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_close_stdin_operation, request, result, error);
}

e2b_status e2b_process_close_stdin_async(e2b_client *client,
                                         const e2b_process_close_stdin_request *request,
                                         e2b_process_close_stdin_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_close_stdin_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.connect */

static const e2b__field e2b__process_connect_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_connect_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "keepalivePingInterval", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_process_connect_request, keepalive_ping_interval.value),
     .has_offset = offsetof(e2b_process_connect_request, keepalive_ping_interval.present),
     .flags = E2B__FIELD_NO_TOOL, .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "body", .schema = &e2b__process_connect_request_params_schema,
     .offset = offsetof(e2b_process_connect_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_connect_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_connect_request),
    .fields = e2b__process_connect_request_fields,
    .count = 3,
};

static const e2b__schema e2b__process_connect_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_connect_result),
};

static const e2b__parameter e2b_process_connect_parameters[] = {
    {.name = "Keepalive-Ping-Interval", .field = &e2b__process_connect_request_fields[1],
     .location = E2B__IN_HEADER},
};

static void e2b_process_connect_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_process_connect_done *)done)(context, result, error);
}

static e2b_flow e2b_process_connect_deliver(const void *any_request, const void *event) {
    const e2b_process_connect_request *request = any_request;
    return request->on_event ? request->on_event(request->context, event) : E2B_CONTINUE;
}

const e2b__operation e2b__process_connect_operation = {
    .id = "process.connect",
    .method = "POST",
    .path = "/process.Process/Connect",
    .host = &e2b__envd_host,
    .request = &e2b__process_connect_request_schema,
    .result = &e2b__process_connect_result_schema,
    .parameters = e2b_process_connect_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_process_connect_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_connect_request_params_schema,
    .sends.offset = offsetof(e2b_process_connect_request, body),
    .sends.message = &e2b__process_connect_request_message,
    .receives.format = E2B__FORMAT_FRAMES,
    .receives.schema = &e2b__process_connect_response_schema,
    .receives.message = &e2b__process_connect_response_message,
    .notify = e2b_process_connect_notify,
    .deliver = e2b_process_connect_deliver,
};

e2b_status e2b_process_connect(e2b_client *client, const e2b_process_connect_request *request,
                               e2b_process_connect_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_connect_operation, request, result, error);
}

e2b_status e2b_process_connect_async(e2b_client *client, const e2b_process_connect_request *request,
                                     e2b_process_connect_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_connect_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.list */

static const e2b__field e2b__process_list_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_list_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__process_list_request_params_schema,
     .offset = offsetof(e2b_process_list_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_list_request),
    .fields = e2b__process_list_request_fields,
    .count = 2,
};

static const e2b__field e2b__process_list_result_fields[] = {
    {.name = "body", .schema = &e2b__process_list_response_schema,
     .offset = offsetof(e2b_process_list_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_list_result),
    .fields = e2b__process_list_result_fields,
    .count = 1,
};

static void e2b_process_list_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_process_list_done *)done)(context, result, error);
}

const e2b__operation e2b__process_list_operation = {
    .id = "process.list",
    .method = "POST",
    .path = "/process.Process/List",
    .host = &e2b__envd_host,
    .request = &e2b__process_list_request_schema,
    .result = &e2b__process_list_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_process_list_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_list_request_params_schema,
    .sends.offset = offsetof(e2b_process_list_request, body),
    .sends.message = &e2b__process_list_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_list_response_schema,
    .receives.offset = offsetof(e2b_process_list_result, body),
    .receives.message = &e2b__process_list_response_message,
    .notify = e2b_process_list_notify,
};

e2b_status e2b_process_list(e2b_client *client, const e2b_process_list_request *request,
                            e2b_process_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_list_operation, request, result, error);
}

e2b_status e2b_process_list_async(e2b_client *client, const e2b_process_list_request *request,
                                  e2b_process_list_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* process.sendInput */

static const e2b__field e2b__process_send_input_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_send_input_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__process_send_input_request_params_schema,
     .offset = offsetof(e2b_process_send_input_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_send_input_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_send_input_request),
    .fields = e2b__process_send_input_request_fields,
    .count = 2,
};

static const e2b__field e2b__process_send_input_result_fields[] = {
    {.name = "body", .schema = &e2b__process_send_input_response_schema,
     .offset = offsetof(e2b_process_send_input_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_send_input_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_send_input_result),
    .fields = e2b__process_send_input_result_fields,
    .count = 1,
};

static void e2b_process_send_input_notify(e2b__any_callback done, void *context, void *result,
                                          const e2b_error *error) {
    ((e2b_process_send_input_done *)done)(context, result, error);
}

const e2b__operation e2b__process_send_input_operation = {
    .id = "process.sendInput",
    .method = "POST",
    .path = "/process.Process/SendInput",
    .host = &e2b__envd_host,
    .request = &e2b__process_send_input_request_schema,
    .result = &e2b__process_send_input_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_process_send_input_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_send_input_request_params_schema,
    .sends.offset = offsetof(e2b_process_send_input_request, body),
    .sends.message = &e2b__process_send_input_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_send_input_response_schema,
    .receives.offset = offsetof(e2b_process_send_input_result, body),
    .receives.message = &e2b__process_send_input_response_message,
    .notify = e2b_process_send_input_notify,
};

e2b_status e2b_process_send_input(e2b_client *client, const e2b_process_send_input_request *request,
                                  e2b_process_send_input_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_send_input_operation, request, result, error);
}

e2b_status e2b_process_send_input_async(e2b_client *client,
                                        const e2b_process_send_input_request *request,
                                        e2b_process_send_input_done *done, void *context,
                                        e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_send_input_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.sendSignal */

static const e2b__field e2b__process_send_signal_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_send_signal_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__process_send_signal_request_params_schema,
     .offset = offsetof(e2b_process_send_signal_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_send_signal_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_send_signal_request),
    .fields = e2b__process_send_signal_request_fields,
    .count = 2,
};

static const e2b__field e2b__process_send_signal_result_fields[] = {
    {.name = "body", .schema = &e2b__process_send_signal_response_schema,
     .offset = offsetof(e2b_process_send_signal_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_send_signal_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_send_signal_result),
    .fields = e2b__process_send_signal_result_fields,
    .count = 1,
};

static void e2b_process_send_signal_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_process_send_signal_done *)done)(context, result, error);
}

const e2b__operation e2b__process_send_signal_operation = {
    .id = "process.sendSignal",
    .method = "POST",
    .path = "/process.Process/SendSignal",
    .host = &e2b__envd_host,
    .request = &e2b__process_send_signal_request_schema,
    .result = &e2b__process_send_signal_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_process_send_signal_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_send_signal_request_params_schema,
    .sends.offset = offsetof(e2b_process_send_signal_request, body),
    .sends.message = &e2b__process_send_signal_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_send_signal_response_schema,
    .receives.offset = offsetof(e2b_process_send_signal_result, body),
    .receives.message = &e2b__process_send_signal_response_message,
    .notify = e2b_process_send_signal_notify,
};

e2b_status e2b_process_send_signal(e2b_client *client,
                                   const e2b_process_send_signal_request *request,
                                   e2b_process_send_signal_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_send_signal_operation, request, result, error);
}

e2b_status e2b_process_send_signal_async(e2b_client *client,
                                         const e2b_process_send_signal_request *request,
                                         e2b_process_send_signal_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_send_signal_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.start */

static const e2b__field e2b__process_start_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_start_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_start_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "keepalivePingInterval", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_process_start_request, keepalive_ping_interval.value),
     .has_offset = offsetof(e2b_process_start_request, keepalive_ping_interval.present),
     .flags = E2B__FIELD_NO_TOOL, .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "killAfterMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_process_start_request, kill_after_ms.value),
     .has_offset = offsetof(e2b_process_start_request, kill_after_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(9999999999)}},
    {.name = "body", .schema = &e2b__process_start_request_params_schema,
     .offset = offsetof(e2b_process_start_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_start_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_start_request),
    .fields = e2b__process_start_request_fields,
    .count = 5,
};

static const e2b__schema e2b__process_start_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_start_result),
};

static const e2b__parameter e2b_process_start_parameters[] = {
    {.name = "Authorization", .field = &e2b__process_start_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
    {.name = "Keepalive-Ping-Interval", .field = &e2b__process_start_request_fields[2],
     .location = E2B__IN_HEADER},
    {.name = "Connect-Timeout-Ms", .field = &e2b__process_start_request_fields[3],
     .location = E2B__IN_HEADER},
};

static void e2b_process_start_notify(e2b__any_callback done, void *context, void *result,
                                     const e2b_error *error) {
    ((e2b_process_start_done *)done)(context, result, error);
}

static e2b_flow e2b_process_start_deliver(const void *any_request, const void *event) {
    const e2b_process_start_request *request = any_request;
    return request->on_event ? request->on_event(request->context, event) : E2B_CONTINUE;
}

const e2b__operation e2b__process_start_operation = {
    .id = "process.start",
    .method = "POST",
    .path = "/process.Process/Start",
    .host = &e2b__envd_host,
    .request = &e2b__process_start_request_schema,
    .result = &e2b__process_start_result_schema,
    .parameters = e2b_process_start_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_process_start_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_start_request_params_schema,
    .sends.offset = offsetof(e2b_process_start_request, body),
    .sends.message = &e2b__process_start_request_message,
    .receives.format = E2B__FORMAT_FRAMES,
    .receives.schema = &e2b__process_start_response_schema,
    .receives.message = &e2b__process_start_response_message,
    .notify = e2b_process_start_notify,
    .deliver = e2b_process_start_deliver,
};

e2b_status e2b_process_start(e2b_client *client, const e2b_process_start_request *request,
                             e2b_process_start_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_start_operation, request, result, error);
}

e2b_status e2b_process_start_async(e2b_client *client, const e2b_process_start_request *request,
                                   e2b_process_start_done *done, void *context, e2b_call **call,
                                   e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_start_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.streamInput */

static const e2b__field e2b__process_stream_input_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_stream_input_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__process_stream_input_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_stream_input_request),
    .fields = e2b__process_stream_input_request_fields,
    .count = 1,
};

static const e2b__field e2b__process_stream_input_result_fields[] = {
    {.name = "body", .schema = &e2b__process_stream_input_response_schema,
     .offset = offsetof(e2b_process_stream_input_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_stream_input_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_stream_input_result),
    .fields = e2b__process_stream_input_result_fields,
    .count = 1,
};

static void e2b_process_stream_input_notify(e2b__any_callback done, void *context, void *result,
                                            const e2b_error *error) {
    ((e2b_process_stream_input_done *)done)(context, result, error);
}

static e2b_flow e2b_process_stream_input_produce(const void *any_request, void *message) {
    const e2b_process_stream_input_request *request = any_request;
    return request->next_message ? request->next_message(request->context, message) : E2B_STOP;
}

const e2b__operation e2b__process_stream_input_operation = {
    .id = "process.streamInput",
    .method = "POST",
    .path = "/process.Process/StreamInput",
    .host = &e2b__envd_host,
    .request = &e2b__process_stream_input_request_schema,
    .result = &e2b__process_stream_input_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_process_stream_input_request, sandbox),
    .sends.format = E2B__FORMAT_FRAMES,
    .sends.schema = &e2b__process_stream_input_request_params_schema,
    .sends.message = &e2b__process_stream_input_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_stream_input_response_schema,
    .receives.offset = offsetof(e2b_process_stream_input_result, body),
    .receives.message = &e2b__process_stream_input_response_message,
    .notify = e2b_process_stream_input_notify,
    .produce = e2b_process_stream_input_produce,
};

e2b_status e2b_process_stream_input(e2b_client *client,
                                    const e2b_process_stream_input_request *request,
                                    e2b_process_stream_input_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_stream_input_operation, request, result, error);
}

e2b_status e2b_process_stream_input_async(e2b_client *client,
                                          const e2b_process_stream_input_request *request,
                                          e2b_process_stream_input_done *done, void *context,
                                          e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_stream_input_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* process.update */

static const e2b__field e2b__process_update_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_update_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__process_update_request_params_schema,
     .offset = offsetof(e2b_process_update_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_update_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_process_update_request),
    .fields = e2b__process_update_request_fields,
    .count = 2,
};

static const e2b__field e2b__process_update_result_fields[] = {
    {.name = "body", .schema = &e2b__process_update_response_schema,
     .offset = offsetof(e2b_process_update_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__process_update_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_process_update_result),
    .fields = e2b__process_update_result_fields,
    .count = 1,
};

static void e2b_process_update_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_process_update_done *)done)(context, result, error);
}

const e2b__operation e2b__process_update_operation = {
    .id = "process.update",
    .method = "POST",
    .path = "/process.Process/Update",
    .host = &e2b__envd_host,
    .request = &e2b__process_update_request_schema,
    .result = &e2b__process_update_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_process_update_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__process_update_request_params_schema,
    .sends.offset = offsetof(e2b_process_update_request, body),
    .sends.message = &e2b__process_update_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__process_update_response_schema,
    .receives.offset = offsetof(e2b_process_update_result, body),
    .receives.message = &e2b__process_update_response_message,
    .notify = e2b_process_update_notify,
};

e2b_status e2b_process_update(e2b_client *client, const e2b_process_update_request *request,
                              e2b_process_update_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__process_update_operation, request, result, error);
}

e2b_status e2b_process_update_async(e2b_client *client, const e2b_process_update_request *request,
                                    e2b_process_update_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__process_update_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
