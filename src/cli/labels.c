/* Reaching a sandbox by its id, or by the label that e2b-mcp gave it. */
#include "cli/account.h"

#include "sdk/marks.h"

#include <string.h>

static bool is_marked(e2b_string_map metadata, const char *key, const char *value) {
    const char *found = e2b_string_map_get(metadata, key);
    return found && strcmp(found, value) == 0;
}

/* Each is checked again, since a compatible host may ignore the filter. */
static e2b_status pick(cli *self, const char *label, const e2b_api_listed_sandbox_list *listed,
                       const char **id) {
    e2b_buffer matches = {0};
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const e2b_api_listed_sandbox *sandbox = &listed->items[i];
        if (is_marked(sandbox->metadata, E2B_KEY_OWNER, E2B_LOCAL_OWNER) &&
            is_marked(sandbox->metadata, E2B_KEY_LABEL, label)) {
            *id = sandbox->sandbox_id;
            e2b_buffer_format(&matches, "%s%s", count++ > 0 ? ", " : "", *id);
        }
    }
    const char *ids = cli_take(self, &matches);
    return count <= 1 ? E2B_OK
                      : E2B_FAIL(&self->error, E2B_ERROR_CONFLICT,
                                 "%zu sandboxes have the label %s, so name one by its id: %s",
                                 count, label, ids);
}

e2b_status cli_sandbox_id(cli *self, const char *name, const char **id) {
    E2B_TRY(cli_need_client(self));
    *id = name;
    if (e2b_looks_like_id(name)) {
        return E2B_OK;
    }
    e2b_sandboxes_list_request filter = {
        .metadata = E2B_STRING_MAP({E2B_KEY_OWNER, E2B_LOCAL_OWNER}, {E2B_KEY_LABEL, name})};
    e2b_api_listed_sandbox_list *listed;
    E2B_TRY(e2b_sandbox_list(self->client, &filter, &listed, &self->error));
    cli_keep(self, listed);
    return pick(self, name, listed, id);
}

/* E2B calls a label that could not be an id a bad request. */
static e2b_status keep_sandbox(cli *self, const char *name, e2b_sandbox *sandbox) {
    e2b_status status = self->error.kind;
    cli_keep(self, sandbox);
    if (status == E2B_ERROR_NOT_FOUND ||
        (status == E2B_ERROR_INVALID_ARGUMENT && !e2b_looks_like_id(name))) {
        return E2B_FAIL(&self->error, E2B_ERROR_NOT_FOUND, "no sandbox has the id or label %s",
                        name);
    }
    return status;
}

e2b_status cli_connect(cli *self, const char *name, e2b_sandbox **sandbox) {
    const char *id;
    E2B_TRY(cli_sandbox_id(self, name, &id));
    e2b_sandbox_connect(self->client, id, NULL, sandbox, &self->error);
    return keep_sandbox(self, name, *sandbox);
}

e2b_status cli_find(cli *self, const char *name, e2b_sandbox **sandbox) {
    const char *id;
    E2B_TRY(cli_sandbox_id(self, name, &id));
    e2b_sandbox_find(self->client, id, sandbox, &self->error);
    return keep_sandbox(self, name, *sandbox);
}
