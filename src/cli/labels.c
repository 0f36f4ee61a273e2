#include "cli/labels.h"

#include "base/utf8.h"
#include "cli/account.h"
#include "cli/keep_alive.h"
#include "cli/print.h"
#include "common/paths.h"

#include <string.h>

static e2b_status prepare(cli *self, const char *name) {
    return *name ? cli_need_client(self) : CLI_MISUSE(self, "the sandbox's id or label is empty");
}

const e2b_sandbox *cli_take_finding(cli *self, e2b_lookup_result *found) {
    cli_keep(self, found);
    self->found = found;
    cli_note(found ? found->note : NULL);
    return found ? found->sandbox : NULL;
}

/* We hold the key itself, so every owner's labels are ours to use. */
static e2b_status look_up(cli *self, const char *name, bool wakes, const e2b_sandbox **sandbox) {
    e2b_lookup_options options = {.any_owner = true, .wake = wakes};
    e2b_lookup_result *found;
    e2b_status status = e2b_sandbox_lookup(self->client, name, &options, &found, &self->error);
    *sandbox = cli_take_finding(self, found);
    return status;
}

e2b_status cli_sandbox_id(cli *self, const char *name, const char **id) {
    const e2b_sandbox *sandbox = NULL;
    E2B__TRY(prepare(self, name));
    e2b_status status =
        e2b_label_looks_like_id(name) ? E2B_OK : look_up(self, name, false, &sandbox);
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

static e2b_status reach(cli *self, const char *name, bool wakes, const e2b_sandbox **sandbox) {
    E2B__TRY(prepare(self, name));
    e2b_status status = look_up(self, name, wakes, sandbox);
    return status == E2B_ERROR_NOT_FOUND ? cli_explain_missing(self, name) : status;
}

e2b_status cli_find(cli *self, const char *name, const e2b_sandbox **sandbox) {
    return reach(self, name, false, sandbox);
}

/* It is looked at first, even by its id, in case a wake would go back to an older moment. */
e2b_status cli_connect(cli *self, const char *name, const e2b_sandbox **sandbox) {
    e2b_sandbox *connected;
    E2B__TRY(reach(self, name, true, sandbox));
    if (self->found->info->state == E2B_API_SANDBOX_STATE_PAUSED &&
        self->found->seconds_left >= CLI_USUAL_LIFE_SECONDS) {
        return E2B_OK; /* Waking it was all that connecting would do. */
    }
    const char *id = e2b_sandbox_id(*sandbox);
    e2b_sandbox_connect(self->client, id, NULL, &connected, &self->error);
    cli_keep(self, connected);
    *sandbox = connected;
    return cli_explain_missing(self, id);
}

/* A path that begins with ~ is left for envd, which reads that as the home. */
const char *cli_remote_path(cli *self, const char *path) {
    const char *cwd = self->found ? self->found->cwd : NULL;
    if (!e2b__text_is_set(cwd) || (path && (*path == '/' || *path == '~'))) {
        return path;
    }
    if (!e2b__text_is_set(path) || strcmp(path, ".") == 0) {
        return cwd;
    }
    return cli_format(self, "%s%s%s", cwd, cwd[strlen(cwd) - 1] == '/' ? "" : "/", path);
}

/* A colon after a slash is part of a local name, as in ./a:b. */
cli_location cli_parse_remote(cli *self, const char *text) {
    size_t size = strcspn(text, E2B__IS_WINDOWS ? ":/\\" : ":/");
    if (size == 0 || text[size] != ':' || (path_has_drive(text) && strchr(text, '\\'))) {
        return (cli_location){NULL, cli_local_path(self, text)};
    }
    return (cli_location){cli_format(self, "%.*s", (int)size, text),
                          text[size + 1] ? text + size + 1 : "."};
}

cli_location cli_parse_location(cli *self, const char *text) {
    return path_has_drive(text) ? (cli_location){NULL, cli_local_path(self, text)}
                                : cli_parse_remote(self, text);
}
