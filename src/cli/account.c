#include "cli/account.h"

#include "base/local_file.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "cli/commands/commands.h"
#include "cli/print.h"
#include "common/loop/ending.h"
#include "common/paths.h"
#include "common/request_log.h"

#include "base/posix.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return e2b__text_is_set(value) ? value : NULL;
}

static e2b_status parse_config(cli *self, const char *path, cJSON **config, e2b_error *error) {
    e2b__buffer content = {0};
    e2b_status status = e2b__local_read(AT_FDCWD, path, &content, error);
    size_t size = content.size;
    e2b_bytes saved = {cli_take(self, &content), size};
    char *json;
    E2B__TRY(status);
    E2B__TRY(e2b__saved_text_decode(saved, e2b__owner_arena(self), &json, error));
    return e2b__json_parse(json, strlen(json), E2B__DEFAULT_JSON_DEPTH, config, error);
}

/* NULL if it is missing, or with a warning if it cannot be read. */
static cJSON *read_config(cli *self, const char *path) {
    cJSON *config = NULL;
    e2b_error error;
    e2b_status status = parse_config(self, path, &config, &error);
    if (status != E2B_OK && status != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: %s is ignored: %s", path, error.message);
    }
    return config;
}

/* Version 2 of the file says project where version 1 said team. */
static const char *member(cli *self, const cJSON *object, const char *name, const char *older) {
    const char *text = e2b__json_member_text(object, name);
    if (!text && older) {
        text = e2b__json_member_text(object, older);
    }
    text = e2b__saved_text_trim(cli_format(self, "%s", text ? text : ""));
    return *text ? text : NULL;
}

static cli_account from_file(cli *self) {
    const char *home = variable(PATH_HOME_VARIABLE);
    const char *path = home ? cli_format(self, "%s/.e2b/config.json", home) : NULL;
    cJSON *config = path ? read_config(self, path) : NULL;
    const cJSON *identity = e2b__json_member(config, "identity");
    cli_account account = {
        .key = member(self, config, "projectApiKey", "teamApiKey"),
        .key_source = path,
        .email = member(self, identity ? identity : config, "email", NULL),
        .project_name = member(self, config, "projectName", "teamName"),
        .project_id = member(self, config, "projectId", "teamId"),
        .project_source = path,
    };
    if (config && !account.key) {
        cli_say("e2bc: warning: %s is ignored: it has no projectApiKey", path);
    }
    cJSON_Delete(config);
    return account.key ? account : (cli_account){0};
}

static void choose_project(const cli *self, cli_account *account) {
    static const char *const sources[] = {"--project", "--team", "E2B_PROJECT_ID", "E2B_TEAM_ID"};
    for (size_t i = 0; i < E2B__COUNT(sources); i++) {
        const char *id = *sources[i] == '-' ? cli_value(self, sources[i]) : variable(sources[i]);
        if (id) {
            account->project_id = id;
            account->project_name = NULL;
            account->project_source = sources[i];
            return;
        }
    }
}

cli_account cli_account_load(cli *self) {
    const char *key = variable("E2B_API_KEY");
    cli_account account =
        key ? (cli_account){.key = key, .key_source = "E2B_API_KEY"} : from_file(self);
    choose_project(self, &account);
    return account;
}

/* A command's output may be paused, so it comes over HTTP/1.1. The connection that is opened early
 * has to be of that kind to carry it. Keys that are typed need a second one, and are better off
 * with the early one. */
static const char *http_version_for(const cli *self) {
    bool is_one_stream = self->line.place.command->run == cli_sandbox_exec &&
                         !cli_value(self, "--tty") && !cli_value(self, "--interactive");
    return is_one_stream && !variable("E2B_HTTP_VERSION") ? "1.1" : NULL;
}

e2b_status cli_client_new(cli *self, const cli_account *account, const char *rpc_codec,
                          e2b_client **client) {
    e2b_client_options options = {.api_key = account->key,
                                  .http_version = http_version_for(self),
                                  .rpc_codec = rpc_codec,
                                  .user_agent = "e2bc/" E2B_VERSION};
    request_log_set_up(&options, "e2bc");
    E2B__TRY(e2b_client_new(&options, client, &self->error));
    ending_interrupts(*client);
    ending_catch(ENDING_ANY_SECOND);
    return E2B_OK;
}

void cli_client_free(cli *self, e2b_client *client) {
    ending_interrupts(client == self->client ? NULL : self->client);
    e2b_client_free(client);
}

e2b_status cli_need_client(cli *self) {
    if (self->client) {
        return E2B_OK;
    }
    self->account = cli_account_load(self);
    if (!self->account.key) {
        return E2B__FAIL(&self->error, E2B_ERROR_AUTHENTICATION,
                         "there is no E2B key: set E2B_API_KEY to one from the E2B dashboard");
    }
    return cli_client_new(self, &self->account, NULL, &self->client);
}
