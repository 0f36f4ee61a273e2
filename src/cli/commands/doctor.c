/* `doctor`: the settings in force, and whether the host behaves as our specs say. */
#include "cli/commands/commands.h"

#include "base/utf8.h"
#include "call/client.h"
#include "call/url.h"
#include "codec/validate.h"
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

static void add_setting(e2b_buffer *cells, const char *name, const char *value,
                        const char *source) {
    e2b_buffer_add(cells, (const char *[]){name, value, source}, 3 * sizeof(const char *));
}

/* `variables` has a | between each, in the order in which they count. */
static void add_variable(cli *self, e2b_buffer *cells, const char *name, const char *variables,
                         const char *otherwise) {
    for (char **variable = cli_split(self, variables, "|"); *variable; variable++) {
        const char *value = getenv(*variable);
        if (e2b_text_is_set(value)) {
            add_setting(cells, name, shown(self, value), *variable);
            return;
        }
    }
    add_setting(cells, name, otherwise, "default");
}

static const char *api_origin(cli *self) {
    e2b_buffer url = {0};
    e2b_url_write(&url, &self->client->settings, &e2b_api_health_operation,
                  &(e2b_api_health_request){0}, NULL);
    const char *text = cli_take(self, &url);
    return cli_format(self, "%.*s", (int)e2b_url_origin_size(text), text);
}

static void print_settings(cli *self) {
    const cli_account *account = &self->account;
    e2b_buffer cells = {0};
    add_setting(&cells, "Key", account->key ? "set" : "missing",
                account->key ? account->key_source : "");
    add_variable(self, &cells, "Domain", "E2B_DOMAIN", self->client->settings.domain);
    add_variable(self, &cells, "API", "E2B_API_URL", api_origin(self));
    add_variable(self, &cells, "Sandboxes", "E2B_SANDBOX_URL", "by each one's domain");
    add_variable(self, &cells, "Volumes", "E2B_VOLUME_API_URL|E2B_API_URL", "by each one's domain");
    add_variable(self, &cells, "Debug", "E2B_DEBUG", "false");
    add_variable(self, &cells, "HTTP version", "E2B_HTTP_VERSION", "2");
    add_variable(self, &cells, "RPC codec", "E2B_RPC_CODEC", "proto");
    add_variable(self, &cells, "HTTPS proxy", "https_proxy|HTTPS_PROXY|all_proxy|ALL_PROXY",
                 "none");
    add_variable(self, &cells, "HTTP proxy", "http_proxy|all_proxy|ALL_PROXY", "none");
    add_variable(self, &cells, "No proxy for", "no_proxy|NO_PROXY", "none");
    add_variable(self, &cells, "Certificates", "CURL_CA_BUNDLE|SSL_CERT_FILE|SSL_CERT_DIR",
                 "the system's");
    size_t rows = cells.size / (3 * sizeof(const char *));
    cli_print_table(self, "SETTING|VALUE|FROM", (const void *)cli_take(self, &cells), rows);
    putchar('\n');
}

/* What a compatible host lacks is worth knowing, and no failure. */
static bool report(cli *self, const char *check, e2b_status status, bool is_optional) {
    bool is_absent =
        is_optional && (status == E2B_ERROR_NOT_FOUND || status == E2B_ERROR_UNSUPPORTED);
    if (status == E2B_OK || is_absent) {
        cli_print_styled(stdout, is_absent ? CLI_YELLOW : CLI_GREEN,
                         is_absent ? "absent " : "ok     ");
        puts(check);
    } else {
        cli_print_styled(stdout, CLI_RED, "FAILED ");
        printf("%s: %s\n", check, self->error.message);
        self->exit_code = 1;
    }
    (void)fflush(stdout);
    return status == E2B_OK;
}

/* Each read that needs no arguments, apart from the one that has been made already. */
static void probe_operations(cli *self) {
    for (const e2b_operation *const *each = e2b_operations; *each; each++) {
        const e2b_operation *operation = *each;
        bool is_read = !(operation->flags & (E2B_OPERATION_HAS_EFFECT | E2B_OPERATION_ANONYMOUS));
        if (is_read && operation->host->kind == E2B_HOST_API &&
            e2b_validate(operation->request, cli_array(self, 1, operation->request->size),
                         E2B_DEFAULT_JSON_DEPTH, NULL, NULL) == E2B_OK) {
            report(self, operation->id,
                   e2b_invoke(self->client, operation, NULL, NULL, &self->error), true);
        }
    }
}

static e2b_status expect(cli *self, bool holds, const char *problem) {
    return holds ? E2B_OK : E2B_FAIL(&self->error, E2B_ERROR_MALFORMED, "%s", problem);
}

/* A file up, a streamed command that reads it, and a unary call, with bytes that are not text. */
static e2b_status exercise_envd(cli *self, const e2b_sandbox *sandbox) {
    static const char bytes[] = "doctor\0\xFF";
    e2b_command_options options = {.timeout_ms = COMMAND_TIMEOUT_MS};
    e2b_command_result *result;
    e2b_filesystem_entry_info *info;
    e2b_file_content *content;
    E2B_TRY(e2b_file_write(sandbox, "doctor.bin", bytes, sizeof bytes, NULL, &self->error));
    E2B_TRY(e2b_command_run_argv(sandbox,
                                 (const char *[]){"/bin/sh", "-c", "cat doctor.bin; exit 3", NULL},
                                 &options, &result, &self->error));
    cli_keep(self, result);
    E2B_TRY(expect(self,
                   result->exit_code == 3 && result->out.size == sizeof bytes &&
                       memcmp(result->out.data, bytes, sizeof bytes) == 0,
                   "a command's output or exit code came back changed"));
    E2B_TRY(e2b_file_get_info(sandbox, "doctor.bin", NULL, &info, &self->error));
    cli_keep(self, info);
    E2B_TRY(e2b_file_read(sandbox, "doctor.bin", NULL, &content, &self->error));
    cli_keep(self, content);
    return expect(self,
                  info->size == sizeof bytes && content->size == sizeof bytes &&
                      memcmp(content->data, bytes, sizeof bytes) == 0,
                  "a file came back changed");
}

static e2b_status check_codec(cli *self, const char *id, const char *codec) {
    e2b_client *client;
    e2b_sandbox *sandbox;
    E2B_TRY(cli_client_new(self, &self->account, codec, &client));
    e2b_status status = e2b_sandbox_find(client, id, &sandbox, &self->error);
    if (status == E2B_OK) {
        status = exercise_envd(self, sandbox);
    }
    /* The library falls back to JSON by itself, which here would hide the answer. */
    if (status == E2B_OK && client->binary_refused) {
        status = E2B_FAIL(&self->error, E2B_ERROR_UNSUPPORTED, "it was refused");
    }
    e2b_free(sandbox);
    e2b_client_free(client);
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
    report(self, "envd in JSON", check_codec(self, e2b_sandbox_id(sandbox), "json"), false);
    report(self, "killing the sandbox", e2b_sandbox_kill(sandbox, &self->error), false);
}

e2b_status cli_doctor(cli *self) {
    self->account = cli_account_load(self);
    E2B_TRY(cli_client_new(self, &self->account, NULL, &self->client));
    print_settings(self);
    e2b_status status = e2b_api_health(self->client, NULL, NULL, &self->error);
    report(self, "the host's health", status, true);
    e2b_sandboxes_list_request one = {.limit = E2B_SOME(1)};
    if (status == E2B_ERROR_NETWORK ||
        !report(self, "the key", e2b_sandboxes_list(self->client, &one, NULL, &self->error),
                false)) {
        return E2B_OK;
    }
    probe_operations(self);
    if (cli_value(self, "--sandbox")) {
        check_sandbox(self);
    }
    return E2B_OK;
}
