#include "cli/labels.h"

#include "cli/account.h"

/* We hold the key itself, so every owner's labels are ours to use. */
static const e2b_lookup_options ANY_OWNER = {.any_owner = true};

static e2b_status prepare(cli *self, const char *name) {
    return *name ? cli_need_client(self) : CLI_MISUSE(self, "the sandbox's id or label is empty");
}

e2b_status cli_sandbox_id(cli *self, const char *name, const char **id) {
    char *resolved;
    E2B__TRY(prepare(self, name));
    E2B__TRY(e2b_sandbox_resolve(self->client, name, &ANY_OWNER, &resolved, &self->error));
    cli_keep(self, resolved);
    *id = resolved;
    return E2B_OK;
}

/* E2B calls a label that could not be an id a bad request. */
bool cli_is_missing(const char *name, const e2b_error *error) {
    return error->kind == E2B_ERROR_NOT_FOUND ||
           (error->kind == E2B_ERROR_INVALID_ARGUMENT && !e2b_label_looks_like_id(name));
}

e2b_status cli_explain_missing(cli *self, const char *name) {
    if (cli_is_missing(name, &self->error)) {
        e2b__error_set(&self->error, E2B_ERROR_NOT_FOUND, NULL, "no sandbox has the id or label %s",
                       name);
    }
    return self->error.kind;
}

e2b_status cli_connect(cli *self, const char *name, const e2b_sandbox **sandbox) {
    const char *id;
    e2b_sandbox *connected;
    E2B__TRY(cli_sandbox_id(self, name, &id));
    e2b_sandbox_connect(self->client, id, NULL, &connected, &self->error);
    cli_keep(self, connected);
    *sandbox = connected;
    return cli_explain_missing(self, id);
}

e2b_status cli_find(cli *self, const char *name, const e2b_sandbox **sandbox) {
    e2b_lookup_result *found;
    E2B__TRY(prepare(self, name));
    e2b_status status = e2b_sandbox_lookup(self->client, name, &ANY_OWNER, &found, &self->error);
    cli_keep(self, found);
    *sandbox = found ? found->sandbox : NULL;
    return status == E2B_ERROR_NOT_FOUND ? cli_explain_missing(self, name) : status;
}
