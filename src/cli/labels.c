#include "cli/labels.h"

#include "cli/account.h"
#include "cli/print.h"
#include "sdk/sandbox/marks.h"

#include <string.h>

/* We hold the key itself, so every owner's labels are ours to use, and two owners may share one.
 * Each is checked again, since a compatible host may ignore the filter. */
static e2b_status pick(cli *self, const char *label, const e2b_api_listed_sandbox_list *listed,
                       const char **id) {
    const e2b_api_listed_sandbox **matches = cli_array(self, listed->count, sizeof *matches);
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const char *found = e2b_string_map_get(listed->items[i].metadata, E2B__KEY_LABEL);
        if (found && strcmp(found, label) == 0) {
            matches[count++] = &listed->items[i];
        }
    }
    if (count <= 1) {
        *id = count == 1 ? matches[0]->sandbox_id : label;
        return E2B_OK;
    }
    for (size_t i = 0; i < count; i++) {
        const char *owner = e2b_string_map_get(matches[i]->metadata, E2B__KEY_OWNER);
        cli_say("%s   %-7s   %s", matches[i]->sandbox_id, matches[i]->state_text,
                owner ? owner : "no owner");
    }
    return E2B__FAIL(&self->error, E2B_ERROR_CONFLICT,
                     "these %zu sandboxes have the label %s, so name one by its id", count, label);
}

e2b_status cli_sandbox_id(cli *self, const char *name, const char **id) {
    *id = name;
    if (!*name) {
        return CLI_MISUSE(self, "the sandbox's id or label is empty");
    }
    E2B__TRY(cli_need_client(self));
    if (e2b__looks_like_id(name)) {
        return E2B_OK;
    }
    e2b_sandboxes_list_request filter = {.metadata = E2B_STRING_MAP({E2B__KEY_LABEL, name})};
    e2b_api_listed_sandbox_list *listed;
    E2B__TRY(e2b_sandbox_list(self->client, &filter, &listed, &self->error));
    cli_keep(self, listed);
    return pick(self, name, listed, id);
}

/* E2B calls a label that could not be an id a bad request. */
bool cli_is_missing(const char *name, const e2b_error *error) {
    return error->kind == E2B_ERROR_NOT_FOUND ||
           (error->kind == E2B_ERROR_INVALID_ARGUMENT && !e2b__looks_like_id(name));
}

e2b_status cli_explain_missing(cli *self, const char *name) {
    if (cli_is_missing(name, &self->error)) {
        e2b__error_set(&self->error, E2B_ERROR_NOT_FOUND, NULL, "no sandbox has the id or label %s",
                       name);
    }
    return self->error.kind;
}

e2b_status cli_connect(cli *self, const char *name, e2b_sandbox **sandbox) {
    const char *id;
    E2B__TRY(cli_sandbox_id(self, name, &id));
    e2b_sandbox_connect(self->client, id, NULL, sandbox, &self->error);
    cli_keep(self, *sandbox);
    return cli_explain_missing(self, id);
}

e2b_status cli_find(cli *self, const char *name, e2b_sandbox **sandbox) {
    const char *id;
    E2B__TRY(cli_sandbox_id(self, name, &id));
    e2b_sandbox_find(self->client, id, sandbox, &self->error);
    cli_keep(self, *sandbox);
    return cli_explain_missing(self, id);
}
