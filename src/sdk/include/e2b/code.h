/* Running code in a sandbox's interpreter, which keeps its state from one run to the next.
 * <e2b/sandbox.h> has the rules of ownership.
 *
 * Each function fails with E2B_ERROR_PORT_CLOSED if the sandbox's template has no interpreter, and
 * with E2B_ERROR_NOT_FOUND for an unknown context. */
#ifndef E2B_CODE_H
#define E2B_CODE_H

#include <e2b/command.h>
#include <e2b/types/interpreter.h>

/* E2B's template with an interpreter. */
#define E2B_CODE_TEMPLATE "code-interpreter-v1"

E2B_BEGIN_DECLS

/* A piece of output, which need not be a whole line. */
typedef struct e2b_code_message {
    e2b_channel channel;
    e2b_bytes text;
    /* When it was printed, by the sandbox's clock, if the interpreter says. */
    e2b_time timestamp;
    bool has_timestamp;
} e2b_code_message;

typedef struct e2b_code_options {
    /* One or neither: a language's default context ("python" by default), or one that you made. */
    const char *language;
    const char *context_id;
    /* For this run only. */
    e2b_string_map envs;
    /* After this long the code is interrupted and the call fails with E2B_ERROR_TIMEOUT. The
     * context keeps its state. There is no limit by default. */
    int64_t timeout_ms;
    /* Bytes to keep of each channel: 8 MiB by default, or none if a callback takes them. */
    size_t max_output;
    /* Hand over the result so far even on failure. Free it then too. */
    bool keep_partial;

    /* With E2B_STOP from any callback, the code is interrupted and the call succeeds. */
    e2b_output_fn *on_output;
    /* Takes each rich result, which is borrowed, in place of its being kept. */
    e2b_flow (*on_result)(void *context, const e2b_interpreter_result *result);
    void *context;
    /* In place of `on_output`, for the time of each piece. The message is borrowed. */
    e2b_flow (*on_message)(void *context, const e2b_code_message *message);
    /* Told at once of what the code raises, which is borrowed. The result has it too. */
    e2b_flow (*on_error)(void *context, const e2b_interpreter_execution_error *raised);
} e2b_code_options;

typedef struct e2b_code_result {
    e2b_output out;
    e2b_output err;
    /* What it displayed, and the value of its last expression (`is_main_result`). */
    const e2b_interpreter_result *results;
    size_t result_count;
    /* Results that were dropped once those kept came to the client's max_reply_size. */
    size_t results_omitted;
    /* What the code raised. That is a result, and no failure of the call. */
    bool has_error;
    e2b_interpreter_execution_error error;
    int64_t execution_count;
    /* False only in a partial result, or after E2B_STOP. */
    bool ended;
} e2b_code_result;

typedef void e2b_code_done(void *context, e2b_code_result *result, const e2b_error *error);
typedef void e2b_code_context_done(void *context, e2b_interpreter_context *created,
                                   const e2b_error *error);
typedef void e2b_code_contexts_done(void *context, e2b_interpreter_context_list *contexts,
                                    const e2b_error *error);

/* Cancelling interrupts the code. A run whose end never comes is E2B_ERROR_INCOMPLETE, and is not
 * tried again. */
E2B_API e2b_status e2b_code_run(const e2b_sandbox *sandbox, const char *code,
                                const e2b_code_options *options, e2b_code_result **result,
                                e2b_error *error);
E2B_API e2b_status e2b_code_run_async(const e2b_sandbox *sandbox, const char *code,
                                      const e2b_code_options *options, e2b_code_done *done,
                                      void *context, e2b_call **call, e2b_error *error);

/* The text of the last expression's value, which belongs to the result, or NULL if it has none. */
E2B_API const char *e2b_code_result_text(const e2b_code_result *result);
/* An object with `results`, `logs` and, if the code raised one, `error`. In `logs`, `stdout` and
 * `stderr` are lists whose texts join to make the output that was kept. */
E2B_API e2b_status e2b_code_result_to_json(const e2b_code_result *result, char **json,
                                           e2b_error *error);

/* Starts a context with a state of its own. */
E2B_API e2b_status e2b_code_create_context(const e2b_sandbox *sandbox,
                                           const e2b_interpreter_context_request_params *options,
                                           e2b_interpreter_context **created, e2b_error *error);
E2B_API e2b_status e2b_code_create_context_async(
    const e2b_sandbox *sandbox, const e2b_interpreter_context_request_params *options,
    e2b_code_context_done *done, void *context, e2b_call **call, e2b_error *error);

/* All contexts, the default ones too. */
E2B_API e2b_status e2b_code_list_contexts(const e2b_sandbox *sandbox,
                                          e2b_interpreter_context_list **contexts,
                                          e2b_error *error);
E2B_API e2b_status e2b_code_list_contexts_async(const e2b_sandbox *sandbox,
                                                e2b_code_contexts_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* Clears a context's state, ending any run in it. */
E2B_API e2b_status e2b_code_restart_context(const e2b_sandbox *sandbox, const char *context_id,
                                            e2b_error *error);
E2B_API e2b_status e2b_code_restart_context_async(const e2b_sandbox *sandbox,
                                                  const char *context_id, e2b_done *done,
                                                  void *context, e2b_call **call, e2b_error *error);

/* The same for a language's default context, which is taken to be its oldest. NULL is "python". A
 * language that has not been used has no state, and that is success, if it is one of E2B's. */
E2B_API e2b_status e2b_code_restart(const e2b_sandbox *sandbox, const char *language,
                                    e2b_error *error);
E2B_API e2b_status e2b_code_restart_async(const e2b_sandbox *sandbox, const char *language,
                                          e2b_done *done, void *context, e2b_call **call,
                                          e2b_error *error);

/* Ends a context for good. */
E2B_API e2b_status e2b_code_remove_context(const e2b_sandbox *sandbox, const char *context_id,
                                           e2b_error *error);
E2B_API e2b_status e2b_code_remove_context_async(const e2b_sandbox *sandbox, const char *context_id,
                                                 e2b_done *done, void *context, e2b_call **call,
                                                 e2b_error *error);

E2B_END_DECLS

#endif
