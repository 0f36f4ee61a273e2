#include "cli/labels.h"

#include "cli/account.h"
#include "cli/print.h"

/* We hold the key itself, so every owner's labels are ours to use. */
static const e2b_lookup_options ANY_OWNER = {.any_owner = true};

static e2b_status prepare(cli *self, const char *name) {
    return *name ? cli_need_client(self) : CLI_MISUSE(self, "the sandbox's id or label is empty");
}

static e2b_status look_up(cli *self, const char *name, const e2b_sandbox **sandbox) {
    e2b_lookup_result *found;
    e2b_status status = e2b_sandbox_lookup(self->client, name, &ANY_OWNER, &found, &self->error);
    cli_keep(self, found);
    *sandbox = found ? found->sandbox : NULL;
    if (found && found->note) {
        cli_say("e2bc: note: %s", found->note);
    }
    return status;
}

e2b_status cli_sandbox_id(cli *self, const char *name, const char **id) {
    const e2b_sandbox *sandbox = NULL;
    E2B__TRY(prepare(self, name));
    e2b_status status = e2b_label_looks_like_id(name) ? E2B_OK : look_up(self, name, &sandbox);
    *id = sandbox ? e2b_sandbox_id(sandbox) : name;
    return status == E2B_ERROR_NOT_FOUND ? e2b__succeed(&self->error) : status;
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

e2b_status cli_find(cli *self, const char *name, const e2b_sandbox **sandbox) {
    E2B__TRY(prepare(self, name));
    e2b_status status = look_up(self, name, sandbox);
    return status == E2B_ERROR_NOT_FOUND ? cli_explain_missing(self, name) : status;
}

/* It is looked at first, even by its id, in case a wake would go back to an older moment. */
e2b_status cli_connect(cli *self, const char *name, const e2b_sandbox **sandbox) {
    e2b_sandbox *connected;
    E2B__TRY(cli_find(self, name, sandbox));
    const char *id = e2b_sandbox_id(*sandbox);
    e2b_sandbox_connect(self->client, id, NULL, &connected, &self->error);
    cli_keep(self, connected);
    *sandbox = connected;
    return cli_explain_missing(self, id);
}
