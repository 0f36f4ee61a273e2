/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_ENVD_H
#define E2B_OPERATIONS_ENVD_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/envd.h>

E2B_BEGIN_DECLS

/* envd.getEnvironmentVariables: GET /envs */

typedef struct e2b_envd_get_environment_variables_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
} e2b_envd_get_environment_variables_request;

typedef struct e2b_envd_get_environment_variables_result {
    /* The HTTP status. */
    int32_t status;
    e2b_string_map body;
} e2b_envd_get_environment_variables_result;

typedef void e2b_envd_get_environment_variables_done(void *context,
    e2b_envd_get_environment_variables_result *result, const e2b_error *error);

/* Returns the sandbox-wide environment variables that every new process inherits. Variables
 * passed to one process, or exported in a shell, are not among them. */
E2B_API e2b_status e2b_envd_get_environment_variables(e2b_client *client,
    const e2b_envd_get_environment_variables_request *request,
    e2b_envd_get_environment_variables_result **result, e2b_error *error);
E2B_API e2b_status e2b_envd_get_environment_variables_async(e2b_client *client,
    const e2b_envd_get_environment_variables_request *request,
    e2b_envd_get_environment_variables_done *done, void *context, e2b_call **call,
    e2b_error *error);

/* envd.health: GET /health */

typedef struct e2b_envd_health_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
} e2b_envd_health_request;

typedef struct e2b_envd_health_result {
    /* The HTTP status. */
    int32_t status;
} e2b_envd_health_result;

typedef void e2b_envd_health_done(void *context, e2b_envd_health_result *result,
                                  const e2b_error *error);

/* Checks that the daemon inside a sandbox answers. A 502 usually means that the sandbox is
 * paused or gone, and e2b_sandboxes_get tells which. Like any traffic, it can wake a sandbox
 * that has auto_resume on. */
E2B_API e2b_status e2b_envd_health(e2b_client *client, const e2b_envd_health_request *request,
                                   e2b_envd_health_result **result, e2b_error *error);
E2B_API e2b_status e2b_envd_health_async(e2b_client *client, const e2b_envd_health_request *request,
                                         e2b_envd_health_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

/* envd.metrics: GET /metrics */

typedef struct e2b_envd_metrics_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
} e2b_envd_metrics_request;

typedef struct e2b_envd_metrics_result {
    /* The HTTP status. */
    int32_t status;
    e2b_envd_resource_usage body;
} e2b_envd_metrics_result;

typedef void e2b_envd_metrics_done(void *context, e2b_envd_metrics_result *result,
                                   const e2b_error *error);

/* Takes a sample of a running sandbox's CPU, memory and disk use right now, with sizes in bytes.
 * Recent versions also list the processes killed for lack of memory. For history, use
 * e2b_sandboxes_get_metrics. */
E2B_API e2b_status e2b_envd_metrics(e2b_client *client, const e2b_envd_metrics_request *request,
                                    e2b_envd_metrics_result **result, e2b_error *error);
E2B_API e2b_status e2b_envd_metrics_async(e2b_client *client,
                                          const e2b_envd_metrics_request *request,
                                          e2b_envd_metrics_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
