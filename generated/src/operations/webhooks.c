/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/webhooks.h>

#include "../tables.h"

/* webhooks.create */

static const e2b__field e2b__webhooks_create_request_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_create_params_schema,
     .offset = offsetof(e2b_webhooks_create_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_create_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_create_request),
    .fields = e2b__webhooks_create_request_fields,
    .count = 1,
};

static const e2b__field e2b__webhooks_create_result_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_creation_schema,
     .offset = offsetof(e2b_webhooks_create_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_create_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_create_result),
    .fields = e2b__webhooks_create_result_fields,
    .count = 1,
};

static void e2b_webhooks_create_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_webhooks_create_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_create_operation = {
    .id = "webhooks.create",
    .method = "POST",
    .path = "/events/webhooks",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_create_request_schema,
    .result = &e2b__webhooks_create_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_webhook_create_params_schema,
    .sends.offset = offsetof(e2b_webhooks_create_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_creation_schema,
    .receives.offset = offsetof(e2b_webhooks_create_result, body),
    .notify = e2b_webhooks_create_notify,
};

e2b_status e2b_webhooks_create(e2b_client *client, const e2b_webhooks_create_request *request,
                               e2b_webhooks_create_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_create_operation, request, result, error);
}

e2b_status e2b_webhooks_create_async(e2b_client *client, const e2b_webhooks_create_request *request,
                                     e2b_webhooks_create_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_create_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* webhooks.delete */

static const e2b__field e2b__webhooks_delete_request_fields[] = {
    {.name = "webhookID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_delete_request, webhook_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__webhooks_delete_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_delete_request),
    .fields = e2b__webhooks_delete_request_fields,
    .count = 1,
};

static const e2b__schema e2b__webhooks_delete_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_delete_result),
};

static const e2b__parameter e2b_webhooks_delete_parameters[] = {
    {.name = "webhookID", .field = &e2b__webhooks_delete_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_webhooks_delete_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_webhooks_delete_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_delete_operation = {
    .id = "webhooks.delete",
    .method = "DELETE",
    .path = "/events/webhooks/{webhookID}",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_delete_request_schema,
    .result = &e2b__webhooks_delete_result_schema,
    .parameters = e2b_webhooks_delete_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .notify = e2b_webhooks_delete_notify,
};

e2b_status e2b_webhooks_delete(e2b_client *client, const e2b_webhooks_delete_request *request,
                               e2b_webhooks_delete_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_delete_operation, request, result, error);
}

e2b_status e2b_webhooks_delete_async(e2b_client *client, const e2b_webhooks_delete_request *request,
                                     e2b_webhooks_delete_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_delete_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* webhooks.get */

static const e2b__field e2b__webhooks_get_request_fields[] = {
    {.name = "webhookID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_get_request, webhook_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__webhooks_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_get_request),
    .fields = e2b__webhooks_get_request_fields,
    .count = 1,
};

static const e2b__field e2b__webhooks_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_detail_schema,
     .offset = offsetof(e2b_webhooks_get_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_get_result),
    .fields = e2b__webhooks_get_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_webhooks_get_parameters[] = {
    {.name = "webhookID", .field = &e2b__webhooks_get_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_webhooks_get_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_webhooks_get_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_get_operation = {
    .id = "webhooks.get",
    .method = "GET",
    .path = "/events/webhooks/{webhookID}",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_get_request_schema,
    .result = &e2b__webhooks_get_result_schema,
    .parameters = e2b_webhooks_get_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_detail_schema,
    .receives.offset = offsetof(e2b_webhooks_get_result, body),
    .notify = e2b_webhooks_get_notify,
};

e2b_status e2b_webhooks_get(e2b_client *client, const e2b_webhooks_get_request *request,
                            e2b_webhooks_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_get_operation, request, result, error);
}

e2b_status e2b_webhooks_get_async(e2b_client *client, const e2b_webhooks_get_request *request,
                                  e2b_webhooks_get_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_get_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* webhooks.getStats */

static const e2b__field e2b__webhooks_get_stats_request_fields[] = {
    {.name = "webhookID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_get_stats_request, webhook_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "start", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_webhooks_get_stats_request, start.value),
     .has_offset = offsetof(e2b_webhooks_get_stats_request, start.present)},
    {.name = "end", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_webhooks_get_stats_request, end.value),
     .has_offset = offsetof(e2b_webhooks_get_stats_request, end.present)},
};

static const e2b__schema e2b__webhooks_get_stats_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_get_stats_request),
    .fields = e2b__webhooks_get_stats_request_fields,
    .count = 3,
};

static const e2b__field e2b__webhooks_get_stats_result_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_delivery_stats_schema,
     .offset = offsetof(e2b_webhooks_get_stats_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_get_stats_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_get_stats_result),
    .fields = e2b__webhooks_get_stats_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_webhooks_get_stats_parameters[] = {
    {.name = "webhookID", .field = &e2b__webhooks_get_stats_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "start", .field = &e2b__webhooks_get_stats_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "end", .field = &e2b__webhooks_get_stats_request_fields[2], .location = E2B__IN_QUERY},
};

static void e2b_webhooks_get_stats_notify(e2b__any_callback done, void *context, void *result,
                                          const e2b_error *error) {
    ((e2b_webhooks_get_stats_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_get_stats_operation = {
    .id = "webhooks.getStats",
    .method = "GET",
    .path = "/events/webhooks/{webhookID}/stats",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_get_stats_request_schema,
    .result = &e2b__webhooks_get_stats_result_schema,
    .parameters = e2b_webhooks_get_stats_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_delivery_stats_schema,
    .receives.offset = offsetof(e2b_webhooks_get_stats_result, body),
    .notify = e2b_webhooks_get_stats_notify,
};

e2b_status e2b_webhooks_get_stats(e2b_client *client, const e2b_webhooks_get_stats_request *request,
                                  e2b_webhooks_get_stats_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_get_stats_operation, request, result, error);
}

e2b_status e2b_webhooks_get_stats_async(e2b_client *client,
                                        const e2b_webhooks_get_stats_request *request,
                                        e2b_webhooks_get_stats_done *done, void *context,
                                        e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_get_stats_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* webhooks.list */

static const e2b__schema e2b__webhooks_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_list_request),
};

static const e2b__field e2b__webhooks_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_webhook_detail_list_schema,
     .offset = offsetof(e2b_webhooks_list_result, body)},
};

static const e2b__schema e2b__webhooks_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_list_result),
    .fields = e2b__webhooks_list_result_fields,
    .count = 1,
};

static void e2b_webhooks_list_notify(e2b__any_callback done, void *context, void *result,
                                     const e2b_error *error) {
    ((e2b_webhooks_list_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_list_operation = {
    .id = "webhooks.list",
    .method = "GET",
    .path = "/events/webhooks",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_list_request_schema,
    .result = &e2b__webhooks_list_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_detail_list_schema,
    .receives.offset = offsetof(e2b_webhooks_list_result, body),
    .notify = e2b_webhooks_list_notify,
};

e2b_status e2b_webhooks_list(e2b_client *client, const e2b_webhooks_list_request *request,
                             e2b_webhooks_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_list_operation, request, result, error);
}

e2b_status e2b_webhooks_list_async(e2b_client *client, const e2b_webhooks_list_request *request,
                                   e2b_webhooks_list_done *done, void *context, e2b_call **call,
                                   e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_list_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* webhooks.listDeliveries */

static const e2b__field e2b__webhooks_list_deliveries_request_fields[] = {
    {.name = "webhookID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, webhook_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "cursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, cursor)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, limit.value),
     .has_offset = offsetof(e2b_webhooks_list_deliveries_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "orderAsc", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, order_asc.value),
     .has_offset = offsetof(e2b_webhooks_list_deliveries_request, order_asc.present)},
    {.name = "start", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, start.value),
     .has_offset = offsetof(e2b_webhooks_list_deliveries_request, start.present)},
    {.name = "end", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, end.value),
     .has_offset = offsetof(e2b_webhooks_list_deliveries_request, end.present)},
    {.name = "deliveryStatus",
     .schema = &e2b__webhooks_list_deliveries_delivery_status_item_list_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, delivery_status)},
    {.name = "eventType", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_request, event_type)},
};

static const e2b__schema e2b__webhooks_list_deliveries_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_list_deliveries_request),
    .fields = e2b__webhooks_list_deliveries_request_fields,
    .count = 8,
};

static const e2b__field e2b__webhooks_list_deliveries_result_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_deliveries_list_payload_schema,
     .offset = offsetof(e2b_webhooks_list_deliveries_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_list_deliveries_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_list_deliveries_result),
    .fields = e2b__webhooks_list_deliveries_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_webhooks_list_deliveries_parameters[] = {
    {.name = "webhookID", .field = &e2b__webhooks_list_deliveries_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "cursor", .field = &e2b__webhooks_list_deliveries_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__webhooks_list_deliveries_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "orderAsc", .field = &e2b__webhooks_list_deliveries_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "start", .field = &e2b__webhooks_list_deliveries_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "end", .field = &e2b__webhooks_list_deliveries_request_fields[5],
     .location = E2B__IN_QUERY},
    {.name = "deliveryStatus", .field = &e2b__webhooks_list_deliveries_request_fields[6],
     .location = E2B__IN_QUERY},
    {.name = "eventType", .field = &e2b__webhooks_list_deliveries_request_fields[7],
     .location = E2B__IN_QUERY},
};

static void e2b_webhooks_list_deliveries_notify(e2b__any_callback done, void *context, void *result,
                                                const e2b_error *error) {
    ((e2b_webhooks_list_deliveries_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_list_deliveries_operation = {
    .id = "webhooks.listDeliveries",
    .method = "GET",
    .path = "/events/webhooks/{webhookID}/deliveries",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_list_deliveries_request_schema,
    .result = &e2b__webhooks_list_deliveries_result_schema,
    .parameters = e2b_webhooks_list_deliveries_parameters,
    .parameter_count = 8,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_deliveries_list_payload_schema,
    .receives.offset = offsetof(e2b_webhooks_list_deliveries_result, body),
    .paging.position = &e2b__webhooks_list_deliveries_request_fields[1],
    .paging.next_offset = offsetof(e2b_webhooks_list_deliveries_result, body.next_cursor),
    .notify = e2b_webhooks_list_deliveries_notify,
};

e2b_status e2b_webhooks_list_deliveries(e2b_client *client,
                                        const e2b_webhooks_list_deliveries_request *request,
                                        e2b_webhooks_list_deliveries_result **result,
                                        e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_list_deliveries_operation, request, result, error);
}

e2b_status e2b_webhooks_list_deliveries_async(e2b_client *client,
                                              const e2b_webhooks_list_deliveries_request *request,
                                              e2b_webhooks_list_deliveries_done *done,
                                              void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_list_deliveries_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_webhooks_list_deliveries_next_page(e2b_client *client,
    const e2b_webhooks_list_deliveries_request *request, e2b_webhooks_list_deliveries_result **page,
    e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__webhooks_list_deliveries_operation, request, page,
                                 error);
}

/* webhooks.update */

static const e2b__field e2b__webhooks_update_request_fields[] = {
    {.name = "webhookID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_webhooks_update_request, webhook_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_webhook_configuration_params_schema,
     .offset = offsetof(e2b_webhooks_update_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_update_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_webhooks_update_request),
    .fields = e2b__webhooks_update_request_fields,
    .count = 2,
};

static const e2b__field e2b__webhooks_update_result_fields[] = {
    {.name = "body", .schema = &e2b__api_webhook_detail_schema,
     .offset = offsetof(e2b_webhooks_update_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__webhooks_update_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_webhooks_update_result),
    .fields = e2b__webhooks_update_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_webhooks_update_parameters[] = {
    {.name = "webhookID", .field = &e2b__webhooks_update_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_webhooks_update_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_webhooks_update_done *)done)(context, result, error);
}

const e2b__operation e2b__webhooks_update_operation = {
    .id = "webhooks.update",
    .method = "PATCH",
    .path = "/events/webhooks/{webhookID}",
    .host = &e2b__api_host,
    .request = &e2b__webhooks_update_request_schema,
    .result = &e2b__webhooks_update_result_schema,
    .parameters = e2b_webhooks_update_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_webhook_configuration_params_schema,
    .sends.offset = offsetof(e2b_webhooks_update_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_webhook_detail_schema,
    .receives.offset = offsetof(e2b_webhooks_update_result, body),
    .notify = e2b_webhooks_update_notify,
};

e2b_status e2b_webhooks_update(e2b_client *client, const e2b_webhooks_update_request *request,
                               e2b_webhooks_update_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__webhooks_update_operation, request, result, error);
}

e2b_status e2b_webhooks_update_async(e2b_client *client, const e2b_webhooks_update_request *request,
                                     e2b_webhooks_update_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__webhooks_update_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
