/* Running code, and the contexts that it runs in. */
#include <e2b/code.h>

#include "base/utf8.h"
#include "codec/copy.h"
#include "codec/scalar_text.h"
#include "sdk/code/code.h"
#include "sdk/process/capture.h"
#include "sdk/task/plain_call.h"

#include <inttypes.h>
#include <string.h>

/* The interpreter sends a keepalive every 5 seconds, but none while a kernel starts. */
enum {
    SILENCE_MS = 60000,
    NANOSECONDS_PER_SECOND = 1000000000
};

typedef struct execution {
    e2b__task task;
    const char *code;
    /* Its texts are the caller's, and only for the first step. */
    e2b_code_options options;
    e2b__capture capture;
    e2b__buffer scratch;
    e2b__buffer results;
    size_t results_size;
    bool was_stopped;
} execution;

static void explain_closed_port(e2b__task *task) {
    if (task->error.kind == E2B_ERROR_PORT_CLOSED) {
        e2b__error_prefix(&task->error,
                          e2b__task_format(task,
                                           "no code interpreter listens on port %d; create the "
                                           "sandbox from the template " E2B_CODE_TEMPLATE,
                                           e2b__interpreter_execute_operation.host->port));
    }
}

static void release(e2b__task *task) {
    execution *self = (execution *)task;
    e2b__capture_release(&self->capture);
    e2b__buffer_release(&self->scratch);
    e2b__buffer_release(&self->results);
}

static e2b_flow run_out_of_memory(execution *self) {
    self->task.out_of_memory = true;
    return E2B_ABORT;
}

/* It is ISO 8601 text, or Unix nanoseconds. */
static bool read_timestamp(e2b_json json, e2b_time *time) {
    cJSON *node = NULL;
    int64_t nanoseconds;
    bool is_read = false;
    if (json && e2b__json_parse(json, strlen(json), 1, &node, NULL) == E2B_OK) {
        is_read = cJSON_IsString(node) && e2b__time_parse(node->valuestring, time);
    }
    if (node && e2b__json_as_int64(node, &nanoseconds) && nanoseconds >= 0) {
        *time = (e2b_time){nanoseconds / NANOSECONDS_PER_SECOND,
                           (int32_t)(nanoseconds % NANOSECONDS_PER_SECOND)};
        is_read = true;
    }
    cJSON_Delete(node);
    return is_read;
}

static e2b_flow take_output(execution *self, e2b_channel channel,
                            const e2b_interpreter_output *output) {
    const char *text = output->text;
    e2b__buffer_truncate(&self->scratch, 0);
    char *data = e2b__buffer_extend(&self->scratch, strlen(text));
    if (!data) {
        return run_out_of_memory(self);
    }
    size_t size = e2b__text_to_bytes(data, text);
    e2b__capture_add(&self->capture, channel, (e2b_bytes){data, size});
    if (self->options.on_message && size > 0) {
        e2b_code_message message = {.channel = channel, .text = {data, size}};
        message.has_timestamp = read_timestamp(output->timestamp, &message.timestamp);
        return self->options.on_message(self->options.context, &message);
    }
    return self->options.on_output && size > 0
               ? self->options.on_output(self->options.context, channel, data, size)
               : E2B_CONTINUE;
}

/* An event is borrowed. */
static bool copy_into_result(execution *self, const e2b__schema *schema, void *copy,
                             const void *value) {
    return e2b__value_copy(schema, copy, value, e2b__owner_arena(self->task.result), NULL) ==
           E2B_OK;
}

static e2b_flow take_result(execution *self, const e2b_interpreter_result *shown) {
    if (self->options.on_result) {
        return self->options.on_result(self->options.context, shown);
    }
    e2b_interpreter_result copy;
    e2b__buffer_truncate(&self->scratch, 0);
    e2b__json_encode(&self->scratch, E2B__DIALECT_WIRE, &e2b__interpreter_result_schema, shown);
    size_t size = self->scratch.size + sizeof copy;
    if (size >
        e2b_client_get_options(self->task.call.client)->max_reply_size - self->results_size) {
        ((e2b_code_result *)self->task.result)->results_omitted++;
        return E2B_CONTINUE;
    }
    if (self->scratch.failed ||
        !copy_into_result(self, &e2b__interpreter_result_schema, &copy, shown)) {
        return run_out_of_memory(self);
    }
    self->results_size += size;
    e2b__buffer_add(&self->results, &copy, sizeof copy);
    return E2B_CONTINUE;
}

static e2b_flow take_event(execution *self, const e2b_interpreter_event *event) {
    e2b_code_result *result = self->task.result;
    if (event->has_stdout || event->has_stderr) {
        return event->has_stdout ? take_output(self, E2B_STDOUT, &event->stdout_)
                                 : take_output(self, E2B_STDERR, &event->stderr_);
    }
    if (event->has_result) {
        return take_result(self, &event->result);
    }
    if (event->has_error && !result->has_error) {
        result->has_error = true;
        if (!copy_into_result(self, &e2b__interpreter_execution_error_schema, &result->error,
                              &event->error)) {
            return run_out_of_memory(self);
        }
    }
    if (event->has_error && self->options.on_error) {
        return self->options.on_error(self->options.context, &event->error);
    }
    if (event->has_number_of_executions) {
        result->execution_count = event->number_of_executions.execution_count;
    }
    result->ended = result->ended || event->has_end_of_execution;
    return E2B_CONTINUE;
}

static e2b_flow on_event(void *context, const e2b_interpreter_event *event) {
    execution *self = context;
    e2b_flow flow = take_event(self, event);
    self->was_stopped = flow == E2B_STOP;
    return flow;
}

static e2b_status execute(execution *self) {
    const e2b_code_options *options = &self->options;
    e2b_interpreter_execute_request request = {
        .options = {.timeout_ms = options->timeout_ms, .idle_timeout_ms = SILENCE_MS},
        .sandbox = self->task.sandbox->access,
        .body = {.code = self->code,
                 .context_id = options->context_id,
                 .language = options->language,
                 .env_vars = options->envs},
        .on_event = on_event,
        .context = self,
    };
    if (options->context_id && options->language) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "give either a language or a context, not both");
    }
    if (options->on_output && options->on_message) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "give either on_output or on_message, not both");
    }
    return E2B__CALL(&self->task, interpreter_execute, &request);
}

static void judge_run(execution *self) {
    e2b_error *error = &self->task.error;
    bool began = error->kind == E2B_OK || error->http_status / 100 == 2;
    if (((const e2b_code_result *)self->task.result)->ended) {
        e2b__succeed(error);
        return;
    }
    if (error->kind == E2B_OK && !self->was_stopped) {
        e2b__error_set(error, E2B_ERROR_INCOMPLETE, NULL, "the stream ended before the code did");
    } else if (error->kind == E2B_ERROR_TIMEOUT && began) {
        e2b__error_set(error, E2B_ERROR_TIMEOUT, NULL,
                       "the code ran past its timeout of %" PRId64 " ms, and was interrupted",
                       self->options.timeout_ms);
    }
    error->may_have_taken_effect = error->may_have_taken_effect || began;
    explain_closed_port(&self->task);
}

static e2b_status complete_result(execution *self) {
    e2b_code_result *result = self->task.result;
    e2b__arena *arena = e2b__owner_arena(result);
    result->result_count = self->results.size / sizeof *result->results;
    result->results = (const void *)e2b__arena_take(arena, &self->results);
    if (!result->results ||
        !e2b__capture_finish(&self->capture, arena, &result->out, &result->err)) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    self->task.keeps_result = self->options.keep_partial;
    return E2B_OK;
}

static void on_cancel(e2b__task *task) {
    complete_result((execution *)task);
}

static e2b_status run_step(e2b__task *task) {
    execution *self = (execution *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__task_give(task, &(e2b_code_result){0}, sizeof(e2b_code_result)));
    e2b__value_init(&e2b__interpreter_execution_error_schema,
                    &((e2b_code_result *)task->result)->error);
    E2B__ATTEMPT(task, execute(self));
    judge_run(self);
    E2B__TRY(complete_result(self));
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static e2b_status run(const e2b_sandbox *sandbox, const char *code, const e2b_code_options *options,
                      e2b__listener listener, e2b_error *error) {
    execution *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.release = release;
    self->task.on_cancel = on_cancel;
    self->code = code;
    self->options = E2B__OR_DEFAULTS(options);
    self->capture.limit = e2b__capture_limit(self->options.max_output,
                                             self->options.on_output || self->options.on_message);
    return e2b__task_start(&self->task, run_step, error);
}

E2B__EXPORT_GIVING(e2b_code_result, e2b_code_run,
                   (const e2b_sandbox *sandbox, const char *code, const e2b_code_options *options),
                   run, (sandbox, code, options))

static e2b_status create_context(const e2b_sandbox *sandbox,
                                 const e2b_interpreter_context_request_params *options,
                                 e2b__listener listener, e2b_error *error) {
    e2b_interpreter_create_context_request request = {.body = E2B__OR_DEFAULTS(options)};
    e2b__plain_call call = {E2B__SEND(interpreter_create_context, &request),
                            E2B__GIVE(interpreter_create_context, body),
                            .review = explain_closed_port};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_interpreter_context, e2b_code_create_context,
                   (const e2b_sandbox *sandbox,
                    const e2b_interpreter_context_request_params *options),
                   create_context, (sandbox, options))

e2b_status e2b__code_list_contexts(const e2b_sandbox *sandbox, e2b__listener listener,
                                   e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(interpreter_list_contexts, NULL),
                            E2B__GIVE(interpreter_list_contexts, body),
                            .review = explain_closed_port};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_interpreter_context_list, e2b_code_list_contexts,
                   (const e2b_sandbox *sandbox), e2b__code_list_contexts, (sandbox))

e2b_status e2b__code_restart_context(const e2b_sandbox *sandbox, const char *context_id,
                                     e2b__listener listener, e2b_error *error) {
    e2b_interpreter_restart_context_request request = {.context_id = context_id};
    e2b__plain_call call = {E2B__SEND(interpreter_restart_context, &request),
                            .review = explain_closed_port};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_code_restart_context, (const e2b_sandbox *sandbox, const char *context_id),
            e2b__code_restart_context, (sandbox, context_id))

static e2b_status remove_context(const e2b_sandbox *sandbox, const char *context_id,
                                 e2b__listener listener, e2b_error *error) {
    e2b_interpreter_remove_context_request request = {.context_id = context_id};
    e2b__plain_call call = {E2B__SEND(interpreter_remove_context, &request), .removes = true,
                            .review = explain_closed_port};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_code_remove_context, (const e2b_sandbox *sandbox, const char *context_id),
            remove_context, (sandbox, context_id))
