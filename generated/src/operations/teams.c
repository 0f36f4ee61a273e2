/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/teams.h>

#include "../tables.h"

/* teams.getMaxMetrics */

static const e2b__field e2b__teams_get_max_metrics_request_fields[] = {
    {.name = "teamID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_teams_get_max_metrics_request, team_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "start", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_teams_get_max_metrics_request, start.value),
     .has_offset = offsetof(e2b_teams_get_max_metrics_request, start.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "end", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_teams_get_max_metrics_request, end.value),
     .has_offset = offsetof(e2b_teams_get_max_metrics_request, end.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "metric", .schema = &e2b__teams_get_max_metrics_metric_schema,
     .offset = offsetof(e2b_teams_get_max_metrics_request, metric), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__teams_get_max_metrics_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_teams_get_max_metrics_request),
    .fields = e2b__teams_get_max_metrics_request_fields,
    .count = 4,
};

static const e2b__field e2b__teams_get_max_metrics_result_fields[] = {
    {.name = "body", .schema = &e2b__api_max_team_metric_schema,
     .offset = offsetof(e2b_teams_get_max_metrics_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__teams_get_max_metrics_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_teams_get_max_metrics_result),
    .fields = e2b__teams_get_max_metrics_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_teams_get_max_metrics_parameters[] = {
    {.name = "teamID", .field = &e2b__teams_get_max_metrics_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "start", .field = &e2b__teams_get_max_metrics_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "end", .field = &e2b__teams_get_max_metrics_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "metric", .field = &e2b__teams_get_max_metrics_request_fields[3],
     .location = E2B__IN_QUERY},
};

static void e2b_teams_get_max_metrics_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_teams_get_max_metrics_done *)done)(context, result, error);
}

const e2b__operation e2b__teams_get_max_metrics_operation = {
    .id = "teams.getMaxMetrics",
    .method = "GET",
    .path = "/teams/{teamID}/metrics/max",
    .host = &e2b__api_host,
    .request = &e2b__teams_get_max_metrics_request_schema,
    .result = &e2b__teams_get_max_metrics_result_schema,
    .parameters = e2b_teams_get_max_metrics_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_max_team_metric_schema,
    .receives.offset = offsetof(e2b_teams_get_max_metrics_result, body),
    .notify = e2b_teams_get_max_metrics_notify,
};

e2b_status e2b_teams_get_max_metrics(e2b_client *client,
                                     const e2b_teams_get_max_metrics_request *request,
                                     e2b_teams_get_max_metrics_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__teams_get_max_metrics_operation, request, result, error);
}

e2b_status e2b_teams_get_max_metrics_async(e2b_client *client,
                                           const e2b_teams_get_max_metrics_request *request,
                                           e2b_teams_get_max_metrics_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__teams_get_max_metrics_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* teams.getMetrics */

static const e2b__field e2b__teams_get_metrics_request_fields[] = {
    {.name = "teamID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_teams_get_metrics_request, team_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "start", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_teams_get_metrics_request, start.value),
     .has_offset = offsetof(e2b_teams_get_metrics_request, start.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "end", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_teams_get_metrics_request, end.value),
     .has_offset = offsetof(e2b_teams_get_metrics_request, end.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema e2b__teams_get_metrics_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_teams_get_metrics_request),
    .fields = e2b__teams_get_metrics_request_fields,
    .count = 3,
};

static const e2b__field e2b__teams_get_metrics_result_fields[] = {
    {.name = "items", .schema = &e2b__api_team_metric_list_schema,
     .offset = offsetof(e2b_teams_get_metrics_result, body)},
};

static const e2b__schema e2b__teams_get_metrics_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_teams_get_metrics_result),
    .fields = e2b__teams_get_metrics_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_teams_get_metrics_parameters[] = {
    {.name = "teamID", .field = &e2b__teams_get_metrics_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "start", .field = &e2b__teams_get_metrics_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "end", .field = &e2b__teams_get_metrics_request_fields[2], .location = E2B__IN_QUERY},
};

static void e2b_teams_get_metrics_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_teams_get_metrics_done *)done)(context, result, error);
}

const e2b__operation e2b__teams_get_metrics_operation = {
    .id = "teams.getMetrics",
    .method = "GET",
    .path = "/teams/{teamID}/metrics",
    .host = &e2b__api_host,
    .request = &e2b__teams_get_metrics_request_schema,
    .result = &e2b__teams_get_metrics_result_schema,
    .parameters = e2b_teams_get_metrics_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_team_metric_list_schema,
    .receives.offset = offsetof(e2b_teams_get_metrics_result, body),
    .notify = e2b_teams_get_metrics_notify,
};

e2b_status e2b_teams_get_metrics(e2b_client *client, const e2b_teams_get_metrics_request *request,
                                 e2b_teams_get_metrics_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__teams_get_metrics_operation, request, result, error);
}

e2b_status e2b_teams_get_metrics_async(e2b_client *client,
                                       const e2b_teams_get_metrics_request *request,
                                       e2b_teams_get_metrics_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__teams_get_metrics_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
