#include "cli/account.h"

#include "base/utf8.h"
#include "cli/print.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_CONFIG = 1 << 20
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return e2b_text_is_set(value) ? value : NULL;
}

/* NULL if it is missing, or with a warning if it cannot be read. */
static cJSON *read_config(cli *self, const char *path) {
    FILE *file = fopen(path, "re");
    if (!file) {
        if (errno != ENOENT && errno != ENOTDIR) {
            cli_say("e2bc: warning: cannot open %s: %s", path, strerror(errno));
        }
        return NULL;
    }
    e2b_buffer text = {0};
    char block[BUFSIZ];
    for (size_t size;
         text.size < LARGEST_CONFIG && (size = fread(block, 1, sizeof block, file)) > 0;) {
        e2b_buffer_add(&text, block, size);
    }
    (void)fclose(file);
    size_t size = text.size;
    const char *json = cli_take(self, &text);
    size_t mark = strncmp(json, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    cJSON *config;
    e2b_error error;
    if (e2b_json_parse(json + mark, size - mark, E2B_DEFAULT_JSON_DEPTH, &config, &error) !=
        E2B_OK) {
        cli_say("e2bc: warning: %s is ignored: %s", path, error.message);
    }
    return config;
}

/* Version 2 of the file says project where version 1 said team. */
static const char *member(cli *self, const cJSON *object, const char *name, const char *older) {
    const char *text = e2b_json_member_text(object, name);
    text = text || !older ? text : e2b_json_member_text(object, older);
    return e2b_text_is_set(text) ? cli_format(self, "%s", text) : NULL;
}

static cli_account from_file(cli *self) {
    const char *path =
        variable("HOME") ? cli_format(self, "%s/.e2b/config.json", variable("HOME")) : NULL;
    cJSON *config = path ? read_config(self, path) : NULL;
    const cJSON *identity = e2b_json_member(config, "identity");
    cli_account account = {
        .key = member(self, config, "projectApiKey", "teamApiKey"),
        .key_source = path,
        .email = member(self, identity ? identity : config, "email", NULL),
        .project_name = member(self, config, "projectName", "teamName"),
        .project_id = member(self, config, "projectId", "teamId"),
    };
    if (config && !account.key) {
        cli_say("e2bc: warning: %s is ignored: it has no project key", path);
    }
    cJSON_Delete(config);
    return account.key ? account : (cli_account){0};
}

cli_account cli_account_load(cli *self) {
    const char *key = variable("E2B_API_KEY");
    cli_account account =
        key ? (cli_account){.key = key, .key_source = "E2B_API_KEY"} : from_file(self);
    const char *const projects[] = {cli_value(self, "--project"), cli_value(self, "--team"),
                                    variable("E2B_PROJECT_ID"), variable("E2B_TEAM_ID")};
    for (size_t i = E2B_COUNT(projects); i-- > 0;) {
        account.project_id = projects[i] ? projects[i] : account.project_id;
    }
    return account;
}

e2b_status cli_client_new(cli *self, const cli_account *account, const char *rpc_codec,
                          e2b_client **client) {
    e2b_client_options options = {
        .api_key = account->key, .rpc_codec = rpc_codec, .user_agent = "e2bc/" E2B_VERSION};
    return e2b_client_new(&options, client, &self->error);
}

e2b_status cli_need_client(cli *self) {
    if (self->client) {
        return E2B_OK;
    }
    self->account = cli_account_load(self);
    if (!self->account.key) {
        return E2B_FAIL(&self->error, E2B_ERROR_AUTHENTICATION,
                        "there is no E2B key: set E2B_API_KEY to one from the E2B dashboard");
    }
    return cli_client_new(self, &self->account, NULL, &self->client);
}
