/* `doctor`: the settings in force, and whether the host behaves as our specs say. */
#include "cli/commands/commands.h"

#include "base/utf8.h"
#include "codec/validate.h"
#include "common/loop/ending.h"
#include "tools/tool.h"

#include <stdlib.h>
#include <string.h>

enum {
    SANDBOX_SECONDS = 60,
    COMMAND_TIMEOUT_MS = 20000
};

/* A proxy's URL may hold a password. */
static const char *shown(cli *self, const char *value) {
    const char *at = strrchr(value, '@');
    return at ? cli_format(self, "[hidden]%s", at) : value;
}

/* The first of them that is set, or NULL. `variables` has a | between each. */
static const char *first_set(cli *self, const char *variables) {
    char **variable = cli_split(self, variables, "|");
    while (*variable && !e2b__text_is_set(getenv(*variable))) {
        variable++;
    }
    return *variable;
}

static void print_settings(cli *self) {
    const cli_account *account = &self->account;
    const e2b_client_options *settings = e2b_client_get_options(self->client);
    const struct {
        const char *name;
        const char *variables;
        const char *otherwise;
    } rows[] = {
        {"Domain", "E2B_DOMAIN", settings->domain},
        {"API", "E2B_API_URL", settings->api_url},
        {"Sandboxes", "E2B_SANDBOX_URL",
         settings->debug.value ? "localhost" : "by each one's domain"},
        {"Volumes", "E2B_VOLUME_API_URL|E2B_API_URL",
         settings->debug.value ? "localhost" : "by each one's domain"},
        {"Debug", settings->debug.value ? "E2B_DEBUG" : "", "false"},
        {"HTTP version", "E2B_HTTP_VERSION", "2"},
        {"RPC codec", "E2B_RPC_CODEC", "proto"},
        {"HTTPS proxy", "https_proxy|HTTPS_PROXY|all_proxy|ALL_PROXY", "none"},
        {"HTTP proxy", "http_proxy|all_proxy|ALL_PROXY", "none"},
        {"No proxy for", "no_proxy|NO_PROXY", "none"},
        {"Certificates", "CURL_CA_BUNDLE|SSL_CERT_FILE|SSL_CERT_DIR", "the system's"},
    };
    cli_table table = {.headers = "SETTING|VALUE|FROM"};
    CLI_ADD_ROW(self, &table, "Key", account->key ? "set" : "missing",
                account->key ? account->key_source : "");
    CLI_ADD_ROW(self, &table, "Project",
                account->project_id ? account->project_id : "the key's own",
                account->project_id ? account->project_source : "default");
    for (size_t i = 0; i < E2B__COUNT(rows); i++) {
        const char *variable = first_set(self, rows[i].variables);
        const char *value = variable ? getenv(variable) : NULL;
        CLI_ADD_ROW(self, &table, rows[i].name, value ? shown(self, value) : rows[i].otherwise,
                    value ? variable : "default");
    }
    cli_print_table(self, &table);
    putchar('\n');
}

/* What a host lacks, or keeps from this account, is worth knowing and no failure. */
static bool report(cli *self, const char *check, e2b_status status, bool is_optional) {
    if (status == E2B_OK) {
        cli_print_styled(stdout, CLI_GREEN, "ok     ");
        puts(check);
    } else if (is_optional && (status == E2B_ERROR_NOT_FOUND || status == E2B_ERROR_UNSUPPORTED ||
                               status == E2B_ERROR_PERMISSION)) {
        cli_print_styled(stdout, CLI_YELLOW,
                         status == E2B_ERROR_PERMISSION ? "denied " : "absent ");
        puts(check);
    } else {
        cli_print_styled(stdout, CLI_RED, "FAILED ");
        printf("%s: ", check);
        cli_print_line(self->error.message);
        self->exit_code = 1;
    }
    (void)fflush(stdout);
    return status == E2B_OK;
}

/* NULL unless the operation is a read of the API that needs only this sandbox, or with NULL for the
 * sandbox, nothing at all. */
static const void *probe_for(cli *self, const e2b__operation *operation, const char *sandbox_id) {
    if (operation->host->kind != E2B__HOST_API ||
        operation->flags & (E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_ANONYMOUS)) {
        return NULL;
    }
    char *request = cli_array(self, 1, operation->request->size);
    if (sandbox_id) {
        const e2b__parameter *first = operation->parameters;
        if (!first || first->location != E2B__IN_PATH || strcmp(first->name, "sandboxID") != 0) {
            return NULL;
        }
        memcpy(request + first->field->offset, &sandbox_id, sizeof sandbox_id);
    }
    bool is_whole =
        e2b__validate(operation->request, request, E2B__DEFAULT_JSON_DEPTH, NULL, NULL) == E2B_OK;
    return is_whole ? request : NULL;
}

static void probe_operations(cli *self, const char *sandbox_id) {
    for (const e2b__operation *const *each = e2b__operations; *each && ending_signal() == 0;
         each++) {
        const void *request = probe_for(self, *each, sandbox_id);
        if (request) {
            report(self, (*each)->id, e2b__invoke(self->client, *each, request, NULL, &self->error),
                   true);
        }
    }
}

static e2b_status expect(cli *self, bool holds, const char *problem) {
    return holds ? E2B_OK : E2B__FAIL(&self->error, E2B_ERROR_MALFORMED, "%s", problem);
}

/* A file up, a streamed command that reads it, and a unary call, with bytes that are not text. */
static e2b_status exercise_envd(cli *self, const e2b_sandbox *sandbox) {
    static const char bytes[] = "doctor\0\xFF";
    e2b_command_options options = {.timeout_ms = COMMAND_TIMEOUT_MS};
    e2b_command_result *result;
    e2b_filesystem_entry_info *info;
    e2b_file_content *content;
    E2B__TRY(e2b_file_write(sandbox, "doctor.bin", bytes, sizeof bytes, NULL, &self->error));
    E2B__TRY(e2b_command_run_argv(sandbox,
                                  (const char *[]){"/bin/sh", "-c", "cat doctor.bin; exit 3", NULL},
                                  &options, &result, &self->error));
    cli_keep(self, result);
    E2B__TRY(expect(self,
                    result->exit_code == 3 && result->out.size == sizeof bytes &&
                        memcmp(result->out.data, bytes, sizeof bytes) == 0,
                    "a command's output or exit code came back changed"));
    E2B__TRY(e2b_file_get_info(sandbox, "doctor.bin", NULL, &info, &self->error));
    cli_keep(self, info);
    E2B__TRY(e2b_file_read(sandbox, "doctor.bin", NULL, &content, &self->error));
    cli_keep(self, content);
    return expect(self,
                  info->size == sizeof bytes && content->size == sizeof bytes &&
                      memcmp(content->data, bytes, sizeof bytes) == 0,
                  "a file came back changed");
}

static e2b_status check_codec(cli *self, const char *id, const char *codec) {
    e2b_client *client;
    e2b_sandbox *sandbox;
    E2B__TRY(cli_client_new(self, &self->account, codec, &client));
    e2b_status status = e2b_sandbox_find(client, id, &sandbox, &self->error);
    if (status == E2B_OK) {
        status = exercise_envd(self, sandbox);
    }
    /* The library falls back to JSON by itself, which here would hide the answer. */
    if (status == E2B_OK && strcmp(e2b_client_get_options(client)->rpc_codec, codec) != 0) {
        status = E2B__FAIL(&self->error, E2B_ERROR_UNSUPPORTED, "it was refused");
    }
    e2b_free(sandbox);
    cli_client_free(self, client);
    return status;
}

static void check_sandbox(cli *self) {
    e2b_sandbox_options options = {.timeout = E2B_SOME(SANDBOX_SECONDS),
                                   .auto_pause = E2B_SOME(false)};
    e2b_sandbox *sandbox;
    if (!report(self, "creating a sandbox",
                e2b_sandbox_create(self->client, &options, &sandbox, &self->error), false)) {
        return;
    }
    cli_keep(self, sandbox);
    e2b_status status = check_codec(self, e2b_sandbox_id(sandbox), "proto");
    report(self, "envd in binary protobuf", status, status == E2B_ERROR_UNSUPPORTED);
    if (ending_signal() == 0) {
        report(self, "envd in JSON", check_codec(self, e2b_sandbox_id(sandbox), "json"), false);
    }
    probe_operations(self, e2b_sandbox_id(sandbox));
    report(self, "killing the sandbox", e2b_sandbox_kill(sandbox, &self->error), false);
}

e2b_status cli_doctor(cli *self) {
    self->account = cli_account_load(self);
    E2B__TRY(cli_client_new(self, &self->account, NULL, &self->client));
    print_settings(self);
    e2b_status status = e2b_api_health(self->client, NULL, NULL, &self->error);
    report(self, "the host's health", status, true);
    e2b_sandboxes_list_request one = {.limit = E2B_SOME(1)};
    if (status == E2B_ERROR_NETWORK || status == E2B_ERROR_TIMEOUT || ending_signal() != 0 ||
        !report(self, "the key", e2b_sandboxes_list(self->client, &one, NULL, &self->error),
                false)) {
        return E2B_OK;
    }
    probe_operations(self, NULL);
    if (cli_value(self, "--sandbox") && ending_signal() == 0) {
        check_sandbox(self);
    }
    return E2B_OK;
}
