#include "sdk/sandbox/gateway.h"

#include "base/random.h"
#include "base/utf8.h"
#include "codec/validate.h"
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
    /* All that is kept may have to be searched for secrets. */
    MOST_OUTPUT_BYTES = 32 * 1024,
    /* An error has room for this much of it. */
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
                                   .timeout_ms = START_TIMEOUT_MS,
                                   .max_output = MOST_OUTPUT_BYTES};
    return e2b__process_follow(self->sandbox, (e2b__process_plan){argv, .may_close_output = true},
                               &options, e2b__child(task), &task->error);
}

/* Any text in the settings may be a key. */
static const char *without_secrets(starting *self, const char *text) {
    cJSON *settings;
    e2b__secrets secrets = {0};
    e2b__buffer safe = {0};
    e2b__secrets_add(&secrets, self->token);
    /* The request's check has read them already, so only memory can fail. */
    safe.failed = e2b__json_parse(self->servers, strlen(self->servers), E2B__HIGHEST_JSON_DEPTH,
                                  &settings, NULL) != E2B_OK;
    if (!safe.failed) {
        e2b__add_json_secrets(&secrets, settings);
        cJSON_Delete(settings);
    }
    safe.failed |= secrets.values.failed;
    e2b__secrets_redact(&secrets, text, SIZE_MAX, &safe);
    e2b__secrets_release(&secrets);
    return e2b__task_take(&self->task, &safe);
}

/* The end of what it printed says why it failed. A secret is known by its beginning, so the text is
 * cut only once they are gone, and what follows a gap is not used. */
static const char *cause_in(starting *self, const e2b_output *said) {
    size_t size = said->omitted > 0 ? said->omitted_at : said->size;
    while (size > 0 && said->data[size - 1] == '\n') {
        size--;
    }
    const char *safe =
        without_secrets(self, e2b__task_format(&self->task, "%.*s", (int)size, said->data));
    size = strlen(safe);
    return said->omitted == 0 && size > MOST_CAUSE_BYTES ? safe + size - MOST_CAUSE_BYTES : safe;
}

static e2b_status judge(starting *self, const e2b_command_result *result) {
    if (result->exit_code == 0) {
        return E2B_OK;
    }
    e2b_error *error = &self->task.error;
    const char *cause = cause_in(self, result->err.size > 0 ? &result->err : &result->out);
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
    E2B__TRY(judge(self, task->reply));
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
