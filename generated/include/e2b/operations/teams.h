/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_TEAMS_H
#define E2B_OPERATIONS_TEAMS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* teams.getMaxMetrics: GET /teams/{teamID}/metrics/max */

typedef struct e2b_teams_get_max_metrics_request {
    e2b_call_options options;
    /* Required. The API key's own team, by UUID or by project id (prj_...). */
    const char *team_id;
    /* When the period begins, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 start;
    /* When the period ends, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 end;
    /* Required. Which peak to find, of sandboxes running at once or of starts per second. */
    e2b_teams_get_max_metrics_metric metric;
} e2b_teams_get_max_metrics_request;

typedef struct e2b_teams_get_max_metrics_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_max_team_metric body;
} e2b_teams_get_max_metrics_result;

typedef void e2b_teams_get_max_metrics_done(void *context, e2b_teams_get_max_metrics_result *result,
                                            const e2b_error *error);

/* Returns the peak number of sandboxes running at once, or started per second, to compare with
 * the plan's limits. The period is in Unix seconds. The team must be the API key's own;
 * e2b_events_list shows its id as sandbox_team_id. */
E2B_API e2b_status e2b_teams_get_max_metrics(e2b_client *client,
                                             const e2b_teams_get_max_metrics_request *request,
                                             e2b_teams_get_max_metrics_result **result,
                                             e2b_error *error);
E2B_API e2b_status e2b_teams_get_max_metrics_async(e2b_client *client,
    const e2b_teams_get_max_metrics_request *request, e2b_teams_get_max_metrics_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* teams.getMetrics: GET /teams/{teamID}/metrics */

typedef struct e2b_teams_get_metrics_request {
    e2b_call_options options;
    /* Required. The API key's own team, by UUID or by project id (prj_...). */
    const char *team_id;
    /* When the period begins, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 start;
    /* When the period ends, in Unix seconds (not milliseconds). At least 0. */
    e2b_optional_int64 end;
} e2b_teams_get_metrics_request;

typedef struct e2b_teams_get_metrics_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_team_metric_list body;
} e2b_teams_get_metrics_result;

typedef void e2b_teams_get_metrics_done(void *context, e2b_teams_get_metrics_result *result,
                                        const e2b_error *error);

/* Returns, as samples over time, how many sandboxes the team ran at once and started per second.
 * The period is in Unix seconds. The team must be the API key's own; e2b_events_list shows its
 * id as sandbox_team_id. */
E2B_API e2b_status e2b_teams_get_metrics(e2b_client *client,
                                         const e2b_teams_get_metrics_request *request,
                                         e2b_teams_get_metrics_result **result, e2b_error *error);
E2B_API e2b_status e2b_teams_get_metrics_async(e2b_client *client,
                                               const e2b_teams_get_metrics_request *request,
                                               e2b_teams_get_metrics_done *done, void *context,
                                               e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
