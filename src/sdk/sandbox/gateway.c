#include "sdk/sandbox/gateway.h"

#include "base/random.h"
#include "base/utf8.h"
#include "sdk/files/file.h"
#include "sdk/process/process.h"
#include "sdk/task/export.h"

#define TOKEN_FILE "/etc/mcp-gateway/.token"
/* The settings hold keys, and envd's errors repeat a command's arguments, so they travel apart. */
#define START \
    "servers=$E2B_MCP_SERVERS; unset E2B_MCP_SERVERS; exec mcp-gateway --config \"$servers\""
#define START_UNLESS_RUNNING "[ -s " TOKEN_FILE " ] && exit; " START

enum {
    START_TIMEOUT_MS = 60000,
    EXIT_NO_SUCH_PROGRAM = 127,
    /* The end of what it printed says why it failed, and an error has room for this much. */
    MOST_CAUSE_BYTES = 500,
    MOST_TOKEN_BYTES = 4096
};

typedef struct starting {
    e2b__task task;
    e2b_sandbox *sandbox;
    e2b_json servers;
    bool may_be_running;
    const char *token;
} starting;

static e2b_status run_gateway(starting *self) {
    e2b__task *task = &self->task;
    e2b__buffer token = {0};
    e2b_status status = e2b__random_token(&token, &task->error);
    self->token = e2b__arena_take(e2b__owner_arena(self->sandbox), &token);
    E2B__TRY(status);
    E2B__TRY(self->token ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    const char *argv[] = {"/bin/bash", "-l", "-c",
                          self->may_be_running ? START_UNLESS_RUNNING : START, NULL};
    e2b_command_options options = {.user = "root",
                                   .envs = E2B_STRING_MAP({"GATEWAY_ACCESS_TOKEN", self->token},
                                                          {"E2B_MCP_SERVERS", self->servers}),
                                   .timeout_ms = START_TIMEOUT_MS};
    return e2b__process_follow(self->sandbox, (e2b__process_plan){argv, .may_close_output = true},
                               &options, e2b__child(task), &task->error);
}

static e2b_status judge(const e2b_command_result *result, e2b_error *error) {
    if (result->exit_code == 0) {
        return E2B_OK;
    }
    const e2b_output *said = result->err.size > 0 ? &result->err : &result->out;
    const char *cause =
        said->data + (said->size > MOST_CAUSE_BYTES ? said->size - MOST_CAUSE_BYTES : 0);
    if (result->exit_code == EXIT_NO_SUCH_PROGRAM) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "it is unsupported by this template, so use " E2B_MCP_TEMPLATE
                         " or one built from that: %s",
                         cause);
    }
    return E2B__FAIL(error, E2B_ERROR_SERVER, "%s: %s", result->status, cause);
}

static e2b_status start_step(e2b__task *task) {
    starting *self = (starting *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, run_gateway(self));
    E2B__TRY(judge(task->reply, &task->error));
    self->sandbox->mcp_token = self->may_be_running ? NULL : self->token;
    E2B__END(task);
}

e2b_status e2b__gateway_start(e2b__task *parent, e2b_sandbox *sandbox, e2b_json servers,
                              bool may_be_running) {
    starting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->sandbox = sandbox;
    self->servers = servers;
    self->may_be_running = may_be_running;
    return e2b__task_start(&self->task, start_step, &parent->error);
}

/* It goes into a header, and the sandbox could have put anything in the file. */
static e2b_status give_token(e2b__task *task, const e2b_file_content *file) {
    size_t size = 0;
    while (file->data[size] > ' ' && file->data[size] <= '~') {
        size++;
    }
    if (size == 0 || size + strspn(file->data + size, " \r\n") != file->size ||
        file->size > MOST_TOKEN_BYTES) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, TOKEN_FILE " does not hold a token");
    }
    const char *token = e2b__task_format(task, "%.*s", (int)size, file->data);
    return e2b__task_give(task, token, strlen(token) + 1);
}

static e2b_status token_step(e2b__task *task) {
    const char *known = task->sandbox->mcp_token;
    const e2b_file_read_options options = {.user = "root", .length = MOST_TOKEN_BYTES + 1};
    E2B__BEGIN(task);
    if (known) {
        return e2b__task_give(task, known, strlen(known) + 1);
    }
    E2B__ATTEMPT(
        task, e2b__file_get(task->sandbox, TOKEN_FILE, &options, e2b__child(task), &task->error));
    if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b__error_prefix(&task->error, "no MCP gateway was started in this sandbox");
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(give_token(task, task->reply));
    E2B__END(task);
}

static e2b_status get_token(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__task *task;
    E2B__TRY(e2b__task_new_in(&task, sizeof *task, sandbox, listener, error));
    return e2b__task_start(task, token_step, error);
}

E2B__EXPORT_GIVING(char, e2b_sandbox_get_mcp_token, (const e2b_sandbox *sandbox), get_token,
                   (sandbox))
