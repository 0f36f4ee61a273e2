/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_INTERPRETER_H
#define E2B_OPERATIONS_INTERPRETER_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/interpreter.h>

E2B_BEGIN_DECLS

/* interpreter.createContext: POST /contexts */

typedef struct e2b_interpreter_create_context_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_interpreter_context_request_params body;
} e2b_interpreter_create_context_request;

typedef struct e2b_interpreter_create_context_result {
    /* The HTTP status. */
    int32_t status;
    e2b_interpreter_context body;
} e2b_interpreter_create_context_result;

typedef void e2b_interpreter_create_context_done(void *context,
                                                 e2b_interpreter_create_context_result *result,
                                                 const e2b_error *error);

/* Starts a separate kernel, with its own variables and working directory, in a code interpreter
 * sandbox. Pass its id to e2b_interpreter_execute as context_id. Each language already has a
 * default context, so this is needed only to keep state apart or to run side by side. */
E2B_API e2b_status e2b_interpreter_create_context(e2b_client *client,
    const e2b_interpreter_create_context_request *request,
    e2b_interpreter_create_context_result **result, e2b_error *error);
E2B_API e2b_status e2b_interpreter_create_context_async(e2b_client *client,
    const e2b_interpreter_create_context_request *request,
    e2b_interpreter_create_context_done *done, void *context, e2b_call **call, e2b_error *error);

/* interpreter.execute: POST /execute */

typedef struct e2b_interpreter_execute_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_interpreter_execute_request_params body;
    /* Takes each event, which is borrowed until the next one or the call's end. */
    e2b_flow (*on_event)(void *context, const e2b_interpreter_event *event);
    void *context;
} e2b_interpreter_execute_request;

typedef struct e2b_interpreter_execute_result {
    /* The HTTP status. */
    int32_t status;
} e2b_interpreter_execute_result;

typedef void e2b_interpreter_execute_done(void *context, e2b_interpreter_execute_result *result,
                                          const e2b_error *error);

/* Runs code as a notebook cell, in Python unless a language or context is given, and streams its
 * output, results and images. The sandbox must come from code-interpreter-v1 or a template built
 * on it; elsewhere use e2b_process_start. Variables persist from run to run in a context, and an
 * exception is an error event, not a failed call. Leaving before the end interrupts the code. */
E2B_API e2b_status e2b_interpreter_execute(e2b_client *client,
                                           const e2b_interpreter_execute_request *request,
                                           e2b_interpreter_execute_result **result,
                                           e2b_error *error);
E2B_API e2b_status e2b_interpreter_execute_async(e2b_client *client,
                                                 const e2b_interpreter_execute_request *request,
                                                 e2b_interpreter_execute_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* interpreter.health: GET /health */

typedef struct e2b_interpreter_health_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
} e2b_interpreter_health_request;

typedef struct e2b_interpreter_health_result {
    /* The HTTP status. */
    int32_t status;
    const char *body;
} e2b_interpreter_health_result;

typedef void e2b_interpreter_health_done(void *context, e2b_interpreter_health_result *result,
                                         const e2b_error *error);

/* Checks that a sandbox's code interpreter answers. Only sandboxes from code-interpreter-v1, or
 * a template built on it, have one; on base this gives 502. */
E2B_API e2b_status e2b_interpreter_health(e2b_client *client,
                                          const e2b_interpreter_health_request *request,
                                          e2b_interpreter_health_result **result, e2b_error *error);
E2B_API e2b_status e2b_interpreter_health_async(e2b_client *client,
                                                const e2b_interpreter_health_request *request,
                                                e2b_interpreter_health_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* interpreter.listContexts: GET /contexts */

typedef struct e2b_interpreter_list_contexts_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
} e2b_interpreter_list_contexts_request;

typedef struct e2b_interpreter_list_contexts_result {
    /* The HTTP status. */
    int32_t status;
    e2b_interpreter_context_list body;
} e2b_interpreter_list_contexts_result;

typedef void e2b_interpreter_list_contexts_done(void *context,
                                                e2b_interpreter_list_contexts_result *result,
                                                const e2b_error *error);

/* Lists the kernels in a code interpreter sandbox with id, language and directory, the default
 * ones included. */
E2B_API e2b_status e2b_interpreter_list_contexts(e2b_client *client,
                                                 const e2b_interpreter_list_contexts_request *request,
                                                 e2b_interpreter_list_contexts_result **result,
                                                 e2b_error *error);
E2B_API e2b_status e2b_interpreter_list_contexts_async(e2b_client *client,
    const e2b_interpreter_list_contexts_request *request, e2b_interpreter_list_contexts_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* interpreter.removeContext: DELETE /contexts/{contextID} */

typedef struct e2b_interpreter_remove_context_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Required. The context's id, as given when it was created or listed. */
    const char *context_id;
} e2b_interpreter_remove_context_request;

typedef struct e2b_interpreter_remove_context_result {
    /* The HTTP status. */
    int32_t status;
} e2b_interpreter_remove_context_result;

typedef void e2b_interpreter_remove_context_done(void *context,
                                                 e2b_interpreter_remove_context_result *result,
                                                 const e2b_error *error);

/* Shuts a kernel down for good, losing its variables and any running code; files remain. To
 * clear it but keep its id, use e2b_interpreter_restart_context. */
E2B_API e2b_status e2b_interpreter_remove_context(e2b_client *client,
    const e2b_interpreter_remove_context_request *request,
    e2b_interpreter_remove_context_result **result, e2b_error *error);
E2B_API e2b_status e2b_interpreter_remove_context_async(e2b_client *client,
    const e2b_interpreter_remove_context_request *request,
    e2b_interpreter_remove_context_done *done, void *context, e2b_call **call, e2b_error *error);

/* interpreter.restartContext: POST /contexts/{contextID}/restart */

typedef struct e2b_interpreter_restart_context_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Required. The context's id, as given when it was created or listed. */
    const char *context_id;
} e2b_interpreter_restart_context_request;

typedef struct e2b_interpreter_restart_context_result {
    /* The HTTP status. */
    int32_t status;
} e2b_interpreter_restart_context_result;

typedef void e2b_interpreter_restart_context_done(void *context,
    e2b_interpreter_restart_context_result *result, const e2b_error *error);

/* Restarts a kernel, which aborts running code and loses its variables and imports. Files and
 * the context's id remain. Use it when e2b_interpreter_execute is stuck. */
E2B_API e2b_status e2b_interpreter_restart_context(e2b_client *client,
    const e2b_interpreter_restart_context_request *request,
    e2b_interpreter_restart_context_result **result, e2b_error *error);
E2B_API e2b_status e2b_interpreter_restart_context_async(e2b_client *client,
    const e2b_interpreter_restart_context_request *request,
    e2b_interpreter_restart_context_done *done, void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
