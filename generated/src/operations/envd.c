/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/envd.h>

#include "../tables.h"

/* envd.getEnvironmentVariables */

static const e2b__field e2b__envd_get_environment_variables_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_get_environment_variables_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__envd_get_environment_variables_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_envd_get_environment_variables_request),
    .fields = e2b__envd_get_environment_variables_request_fields,
    .count = 1,
};

static const e2b__field e2b__envd_get_environment_variables_result_fields[] = {
    {.name = "body", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_envd_get_environment_variables_result, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__envd_get_environment_variables_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_get_environment_variables_result),
    .fields = e2b__envd_get_environment_variables_result_fields,
    .count = 1,
};

static void e2b_envd_get_environment_variables_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_envd_get_environment_variables_done *)done)(context, result, error);
}

const e2b__operation e2b__envd_get_environment_variables_operation = {
    .id = "envd.getEnvironmentVariables",
    .method = "GET",
    .path = "/envs",
    .host = &e2b__envd_host,
    .request = &e2b__envd_get_environment_variables_request_schema,
    .result = &e2b__envd_get_environment_variables_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_envd_get_environment_variables_request, sandbox),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__string_map_schema,
    .receives.offset = offsetof(e2b_envd_get_environment_variables_result, body),
    .notify = e2b_envd_get_environment_variables_notify,
};

e2b_status e2b_envd_get_environment_variables(e2b_client *client,
                                              const e2b_envd_get_environment_variables_request *request,
                                              e2b_envd_get_environment_variables_result **result,
                                              e2b_error *error) {
    return e2b__invoke(client, &e2b__envd_get_environment_variables_operation, request, result,
                       error);
}

e2b_status e2b_envd_get_environment_variables_async(e2b_client *client,
    const e2b_envd_get_environment_variables_request *request,
    e2b_envd_get_environment_variables_done *done, void *context, e2b_call **call,
    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__envd_get_environment_variables_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* envd.health */

static const e2b__field e2b__envd_health_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_health_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__envd_health_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_envd_health_request),
    .fields = e2b__envd_health_request_fields,
    .count = 1,
};

static const e2b__schema e2b__envd_health_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_health_result),
};

static void e2b_envd_health_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_envd_health_done *)done)(context, result, error);
}

const e2b__operation e2b__envd_health_operation = {
    .id = "envd.health",
    .method = "GET",
    .path = "/health",
    .host = &e2b__envd_host,
    .request = &e2b__envd_health_request_schema,
    .result = &e2b__envd_health_result_schema,
    .flags = E2B__OPERATION_RESENDABLE | E2B__OPERATION_ANONYMOUS,
    .access_offset = offsetof(e2b_envd_health_request, sandbox),
    .notify = e2b_envd_health_notify,
};

e2b_status e2b_envd_health(e2b_client *client, const e2b_envd_health_request *request,
                           e2b_envd_health_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__envd_health_operation, request, result, error);
}

e2b_status e2b_envd_health_async(e2b_client *client, const e2b_envd_health_request *request,
                                 e2b_envd_health_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__envd_health_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* envd.metrics */

static const e2b__field e2b__envd_metrics_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_metrics_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__envd_metrics_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_envd_metrics_request),
    .fields = e2b__envd_metrics_request_fields,
    .count = 1,
};

static const e2b__field e2b__envd_metrics_result_fields[] = {
    {.name = "body", .schema = &e2b__envd_resource_usage_schema,
     .offset = offsetof(e2b_envd_metrics_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__envd_metrics_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_metrics_result),
    .fields = e2b__envd_metrics_result_fields,
    .count = 1,
};

static void e2b_envd_metrics_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_envd_metrics_done *)done)(context, result, error);
}

const e2b__operation e2b__envd_metrics_operation = {
    .id = "envd.metrics",
    .method = "GET",
    .path = "/metrics",
    .host = &e2b__envd_host,
    .request = &e2b__envd_metrics_request_schema,
    .result = &e2b__envd_metrics_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_envd_metrics_request, sandbox),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__envd_resource_usage_schema,
    .receives.offset = offsetof(e2b_envd_metrics_result, body),
    .notify = e2b_envd_metrics_notify,
};

e2b_status e2b_envd_metrics(e2b_client *client, const e2b_envd_metrics_request *request,
                            e2b_envd_metrics_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__envd_metrics_operation, request, result, error);
}

e2b_status e2b_envd_metrics_async(e2b_client *client, const e2b_envd_metrics_request *request,
                                  e2b_envd_metrics_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__envd_metrics_operation, request, (e2b__any_callback)done,
                             context, call, error);
}
