/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/tags.h>

#include "../tables.h"

/* tags.assign */

static const e2b__field e2b__tags_assign_request_fields[] = {
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_assign_request, idempotency_key), .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_assign_template_tags_request_params_schema,
     .offset = offsetof(e2b_tags_assign_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_assign_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_assign_request),
    .fields = e2b__tags_assign_request_fields,
    .count = 2,
};

static const e2b__field e2b__tags_assign_result_fields[] = {
    {.name = "body", .schema = &e2b__api_assigned_template_tags_schema,
     .offset = offsetof(e2b_tags_assign_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_assign_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_assign_result),
    .fields = e2b__tags_assign_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_assign_parameters[] = {
    {.name = "Idempotency-Key", .field = &e2b__tags_assign_request_fields[0],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_tags_assign_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_tags_assign_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_assign_operation = {
    .id = "tags.assign",
    .method = "POST",
    .path = "/templates/tags",
    .host = &e2b__api_host,
    .request = &e2b__tags_assign_request_schema,
    .result = &e2b__tags_assign_result_schema,
    .parameters = e2b_tags_assign_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_assign_template_tags_request_params_schema,
    .sends.offset = offsetof(e2b_tags_assign_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_assigned_template_tags_schema,
    .receives.offset = offsetof(e2b_tags_assign_result, body),
    .notify = e2b_tags_assign_notify,
};

e2b_status e2b_tags_assign(e2b_client *client, const e2b_tags_assign_request *request,
                           e2b_tags_assign_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_assign_operation, request, result, error);
}

e2b_status e2b_tags_assign_async(e2b_client *client, const e2b_tags_assign_request *request,
                                 e2b_tags_assign_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_assign_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* tags.count */

static const e2b__field e2b__tags_count_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_count_request, template_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__tags_count_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_count_request),
    .fields = e2b__tags_count_request_fields,
    .count = 1,
};

static const e2b__field e2b__tags_count_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_tags_count_response_schema,
     .offset = offsetof(e2b_tags_count_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_count_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_count_result),
    .fields = e2b__tags_count_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_count_parameters[] = {
    {.name = "templateID", .field = &e2b__tags_count_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_tags_count_notify(e2b__any_callback done, void *context, void *result,
                                  const e2b_error *error) {
    ((e2b_tags_count_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_count_operation = {
    .id = "tags.count",
    .method = "GET",
    .path = "/templates/{templateID}/tags/count",
    .host = &e2b__api_host,
    .request = &e2b__tags_count_request_schema,
    .result = &e2b__tags_count_result_schema,
    .parameters = e2b_tags_count_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_tags_count_response_schema,
    .receives.offset = offsetof(e2b_tags_count_result, body),
    .notify = e2b_tags_count_notify,
};

e2b_status e2b_tags_count(e2b_client *client, const e2b_tags_count_request *request,
                          e2b_tags_count_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_count_operation, request, result, error);
}

e2b_status e2b_tags_count_async(e2b_client *client, const e2b_tags_count_request *request,
                                e2b_tags_count_done *done, void *context, e2b_call **call,
                                e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_count_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* tags.delete */

static const e2b__field e2b__tags_delete_request_fields[] = {
    {.name = "body", .schema = &e2b__api_delete_template_tags_request_params_schema,
     .offset = offsetof(e2b_tags_delete_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_delete_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_delete_request),
    .fields = e2b__tags_delete_request_fields,
    .count = 1,
};

static const e2b__schema e2b__tags_delete_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_delete_result),
};

static void e2b_tags_delete_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_tags_delete_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_delete_operation = {
    .id = "tags.delete",
    .method = "DELETE",
    .path = "/templates/tags",
    .host = &e2b__api_host,
    .request = &e2b__tags_delete_request_schema,
    .result = &e2b__tags_delete_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_delete_template_tags_request_params_schema,
    .sends.offset = offsetof(e2b_tags_delete_request, body),
    .notify = e2b_tags_delete_notify,
};

e2b_status e2b_tags_delete(e2b_client *client, const e2b_tags_delete_request *request,
                           e2b_tags_delete_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_delete_operation, request, result, error);
}

e2b_status e2b_tags_delete_async(e2b_client *client, const e2b_tags_delete_request *request,
                                 e2b_tags_delete_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_delete_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* tags.exists */

static const e2b__field e2b__tags_exists_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_exists_request, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "tag", .schema = &e2b__string_schema, .offset = offsetof(e2b_tags_exists_request, tag),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tags_exists_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_exists_request),
    .fields = e2b__tags_exists_request_fields,
    .count = 2,
};

static const e2b__field e2b__tags_exists_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_tag_exists_response_schema,
     .offset = offsetof(e2b_tags_exists_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_exists_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_exists_result),
    .fields = e2b__tags_exists_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_exists_parameters[] = {
    {.name = "templateID", .field = &e2b__tags_exists_request_fields[0], .location = E2B__IN_PATH},
    {.name = "tag", .field = &e2b__tags_exists_request_fields[1], .location = E2B__IN_QUERY},
};

static void e2b_tags_exists_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_tags_exists_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_exists_operation = {
    .id = "tags.exists",
    .method = "GET",
    .path = "/templates/{templateID}/tags/exists",
    .host = &e2b__api_host,
    .request = &e2b__tags_exists_request_schema,
    .result = &e2b__tags_exists_result_schema,
    .parameters = e2b_tags_exists_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_tag_exists_response_schema,
    .receives.offset = offsetof(e2b_tags_exists_result, body),
    .notify = e2b_tags_exists_notify,
};

e2b_status e2b_tags_exists(e2b_client *client, const e2b_tags_exists_request *request,
                           e2b_tags_exists_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_exists_operation, request, result, error);
}

e2b_status e2b_tags_exists_async(e2b_client *client, const e2b_tags_exists_request *request,
                                 e2b_tags_exists_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_exists_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* tags.list */

static const e2b__field e2b__tags_list_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_request, template_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__tags_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_list_request),
    .fields = e2b__tags_list_request_fields,
    .count = 1,
};

static const e2b__field e2b__tags_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_template_tag_list_schema,
     .offset = offsetof(e2b_tags_list_result, body)},
};

static const e2b__schema e2b__tags_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_list_result),
    .fields = e2b__tags_list_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_list_parameters[] = {
    {.name = "templateID", .field = &e2b__tags_list_request_fields[0], .location = E2B__IN_PATH,
     .reserved = (const char *const[]){"aliases", NULL}},
};

static void e2b_tags_list_notify(e2b__any_callback done, void *context, void *result,
                                 const e2b_error *error) {
    ((e2b_tags_list_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_list_operation = {
    .id = "tags.list",
    .method = "GET",
    .path = "/templates/{templateID}/tags",
    .host = &e2b__api_host,
    .request = &e2b__tags_list_request_schema,
    .result = &e2b__tags_list_result_schema,
    .parameters = e2b_tags_list_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_tag_list_schema,
    .receives.offset = offsetof(e2b_tags_list_result, body),
    .notify = e2b_tags_list_notify,
};

e2b_status e2b_tags_list(e2b_client *client, const e2b_tags_list_request *request,
                         e2b_tags_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_list_operation, request, result, error);
}

e2b_status e2b_tags_list_async(e2b_client *client, const e2b_tags_list_request *request,
                               e2b_tags_list_done *done, void *context, e2b_call **call,
                               e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* tags.listAssignments */

static const e2b__field e2b__tags_list_assignments_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_assignments_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "tag", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_assignments_request, tag), .flags = E2B__FIELD_REQUIRED},
    {.name = "cursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_assignments_request, cursor)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_tags_list_assignments_request, limit.value),
     .has_offset = offsetof(e2b_tags_list_assignments_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__tags_list_assignments_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_list_assignments_request),
    .fields = e2b__tags_list_assignments_request_fields,
    .count = 4,
};

static const e2b__field e2b__tags_list_assignments_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_tag_assignments_response_schema,
     .offset = offsetof(e2b_tags_list_assignments_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_list_assignments_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_list_assignments_result),
    .fields = e2b__tags_list_assignments_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_list_assignments_parameters[] = {
    {.name = "templateID", .field = &e2b__tags_list_assignments_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "tag", .field = &e2b__tags_list_assignments_request_fields[1],
     .location = E2B__IN_PATH},
    {.name = "cursor", .field = &e2b__tags_list_assignments_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__tags_list_assignments_request_fields[3],
     .location = E2B__IN_QUERY},
};

static void e2b_tags_list_assignments_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_tags_list_assignments_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_list_assignments_operation = {
    .id = "tags.listAssignments",
    .method = "GET",
    .path = "/templates/{templateID}/tags/{tag}/assignments",
    .host = &e2b__api_host,
    .request = &e2b__tags_list_assignments_request_schema,
    .result = &e2b__tags_list_assignments_result_schema,
    .parameters = e2b_tags_list_assignments_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_tag_assignments_response_schema,
    .receives.offset = offsetof(e2b_tags_list_assignments_result, body),
    .paging.position = &e2b__tags_list_assignments_request_fields[2],
    .paging.next_offset = offsetof(e2b_tags_list_assignments_result, body.next_cursor),
    .notify = e2b_tags_list_assignments_notify,
};

e2b_status e2b_tags_list_assignments(e2b_client *client,
                                     const e2b_tags_list_assignments_request *request,
                                     e2b_tags_list_assignments_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_list_assignments_operation, request, result, error);
}

e2b_status e2b_tags_list_assignments_async(e2b_client *client,
                                           const e2b_tags_list_assignments_request *request,
                                           e2b_tags_list_assignments_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_list_assignments_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_tags_list_assignments_next_page(e2b_client *client,
                                               const e2b_tags_list_assignments_request *request,
                                               e2b_tags_list_assignments_result **page,
                                               e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__tags_list_assignments_operation, request, page,
                                 error);
}

/* tags.listGroups */

static const e2b__field e2b__tags_list_groups_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_groups_request, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "assignmentLimit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_tags_list_groups_request, assignment_limit.value),
     .has_offset = offsetof(e2b_tags_list_groups_request, assignment_limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(25)}},
    {.name = "tagsLimit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_tags_list_groups_request, tags_limit.value),
     .has_offset = offsetof(e2b_tags_list_groups_request, tags_limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "tagsCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_groups_request, tags_cursor)},
    {.name = "search", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tags_list_groups_request, search),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(64), .pattern = "^[a-z0-9._-]*$"}},
    {.name = "sort", .schema = &e2b__tags_list_groups_sort_schema,
     .offset = offsetof(e2b_tags_list_groups_request, sort)},
};

static const e2b__schema e2b__tags_list_groups_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tags_list_groups_request),
    .fields = e2b__tags_list_groups_request_fields,
    .count = 6,
};

static const e2b__field e2b__tags_list_groups_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_tag_groups_response_schema,
     .offset = offsetof(e2b_tags_list_groups_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__tags_list_groups_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_tags_list_groups_result),
    .fields = e2b__tags_list_groups_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_tags_list_groups_parameters[] = {
    {.name = "templateID", .field = &e2b__tags_list_groups_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "assignmentLimit", .field = &e2b__tags_list_groups_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "tagsLimit", .field = &e2b__tags_list_groups_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "tagsCursor", .field = &e2b__tags_list_groups_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "search", .field = &e2b__tags_list_groups_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "sort", .field = &e2b__tags_list_groups_request_fields[5], .location = E2B__IN_QUERY},
};

static void e2b_tags_list_groups_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_tags_list_groups_done *)done)(context, result, error);
}

const e2b__operation e2b__tags_list_groups_operation = {
    .id = "tags.listGroups",
    .method = "GET",
    .path = "/templates/{templateID}/tags/groups",
    .host = &e2b__api_host,
    .request = &e2b__tags_list_groups_request_schema,
    .result = &e2b__tags_list_groups_result_schema,
    .parameters = e2b_tags_list_groups_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_tag_groups_response_schema,
    .receives.offset = offsetof(e2b_tags_list_groups_result, body),
    .paging.position = &e2b__tags_list_groups_request_fields[3],
    .paging.next_offset = offsetof(e2b_tags_list_groups_result, body.next_cursor),
    .notify = e2b_tags_list_groups_notify,
};

e2b_status e2b_tags_list_groups(e2b_client *client, const e2b_tags_list_groups_request *request,
                                e2b_tags_list_groups_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__tags_list_groups_operation, request, result, error);
}

e2b_status e2b_tags_list_groups_async(e2b_client *client,
                                      const e2b_tags_list_groups_request *request,
                                      e2b_tags_list_groups_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__tags_list_groups_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_tags_list_groups_next_page(e2b_client *client,
                                          const e2b_tags_list_groups_request *request,
                                          e2b_tags_list_groups_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__tags_list_groups_operation, request, page, error);
}
