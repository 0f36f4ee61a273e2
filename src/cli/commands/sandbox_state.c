/* `sandbox kill`, `pause` and `resume`. */
#include "cli/commands/commands.h"

#include "common/loop/ending.h"

#include <string.h>

/* In the metadata of a labelled fork (docs/labels.md). */
#define PARENT_KEY "e2b-c.parent"

enum {
    KILLS_AT_ONCE = 16
};

typedef struct victim {
    cli *cli;
    const char *id;
    /* Only for a labelled fork, whose snapshot goes with it if it is killed by its handle. */
    const e2b_sandbox *fork;
} victim;

/* One that is gone already is told of, but is no failure: the aim has been reached. */
static void on_killed(void *context, const e2b_error *error) {
    const victim *target = context;
    if (error->kind == E2B_OK) {
        cli_say("Killed %s.", target->id);
    } else if (cli_is_missing(target->id, error)) {
        cli_say("There is no sandbox %s.", target->id);
    } else {
        cli_say("e2bc: cannot kill %s: %s", target->id, error->message);
        target->cli->exit_code = 1;
    }
}

static void on_reply(void *context, e2b_sandboxes_kill_result *result, const e2b_error *error) {
    e2b_free(result);
    on_killed(context, error);
}

static e2b_status start_kill(victim *target, e2b_error *error) {
    e2b_sandboxes_kill_request request = {.sandbox_id = target->id};
    return target->fork ? e2b_sandbox_kill_async(target->fork, on_killed, target, NULL, error)
                        : e2b_sandboxes_kill_async(target->cli->client, &request, on_reply, target,
                                                   NULL, error);
}

static e2b_status wait_until_fewer_than(cli *self, size_t calls) {
    while (e2b_client_pending(self->client) >= calls && ending_signal() == 0) {
        E2B__TRY(e2b_client_process(self->client, -1, &self->error));
    }
    return ending_signal() == 0 ? E2B_OK : E2B_ERROR_CANCELLED;
}

static e2b_status kill_each(cli *self, victim *victims, size_t count) {
    for (victim *each = victims; each < victims + count; each++) {
        e2b_error error;
        each->cli = self;
        if (start_kill(each, &error) != E2B_OK) {
            on_killed(each, &error);
        }
        E2B__TRY(wait_until_fewer_than(self, KILLS_AT_ONCE));
    }
    return wait_until_fewer_than(self, 1);
}

/* Checked again, since a compatible host may ignore the filter. */
static bool matches(const e2b_api_listed_sandbox *sandbox,
                    const e2b_sandboxes_list_request *filter) {
    bool has_state = false;
    for (size_t i = 0; i < filter->state.count; i++) {
        has_state = has_state || sandbox->state == filter->state.items[i];
    }
    for (size_t i = 0; i < filter->metadata.count; i++) {
        const e2b_string_entry *wanted = &filter->metadata.items[i];
        const char *value = e2b_string_map_get(sandbox->metadata, wanted->key);
        if (!value || strcmp(value, wanted->value) != 0) {
            return false;
        }
    }
    return has_state;
}

/* NULL unless it is a labelled fork. If the lookup fails, it is killed by its id like any other. */
static const e2b_sandbox *find_fork(cli *self, const e2b_api_listed_sandbox *sandbox) {
    e2b_lookup_options options = {.by = E2B_LOOKUP_BY_ID};
    e2b_lookup_result *found = NULL;
    if (e2b_string_map_get(sandbox->metadata, PARENT_KEY)) {
        e2b_sandbox_lookup(self->client, sandbox->sandbox_id, &options, &found, NULL);
    }
    cli_keep(self, found);
    return found ? found->sandbox : NULL;
}

static e2b_status kill_all(cli *self) {
    e2b_sandboxes_list_request filter;
    e2b_api_listed_sandbox_list *listed;
    E2B__TRY(cli_sandbox_filter(self, &filter));
    /* As from a variable that was never set. It must not come to mean every sandbox. */
    if (cli_value(self, "--metadata") && filter.metadata.count == 0) {
        return CLI_MISUSE(self, "--metadata must not be empty");
    }
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_sandbox_list(self->client, &filter, &listed, &self->error));
    cli_keep(self, listed);
    victim *victims = cli_array(self, listed->count, sizeof *victims);
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const e2b_api_listed_sandbox *sandbox = &listed->items[i];
        if (matches(sandbox, &filter)) {
            victims[count++] =
                (victim){.id = sandbox->sandbox_id, .fork = find_fork(self, sandbox)};
        }
        E2B__TRY(ending_signal() == 0 ? E2B_OK : E2B_ERROR_CANCELLED);
    }
    if (count == 0) {
        cli_say("No sandboxes match.");
    }
    return kill_each(self, victims, count);
}

e2b_status cli_sandbox_kill(cli *self) {
    if ((cli_value(self, "--all") != NULL) == (self->operand_count > 0)) {
        return CLI_MISUSE(self, "name the sandboxes or give --all, but not both");
    }
    if (self->operand_count == 0) {
        return kill_all(self);
    }
    cli_warn_ignored(self, "--state", "it only narrows --all");
    cli_warn_ignored(self, "--metadata", "it only narrows --all");
    victim *victims = cli_array(self, self->operand_count, sizeof *victims);
    for (size_t i = 0; i < self->operand_count; i++) {
        self->found = NULL;
        E2B__TRY(cli_sandbox_id(self, self->operands[i], &victims[i].id));
        victims[i].fork = self->found && self->found->parent ? self->found->sandbox : NULL;
    }
    return kill_each(self, victims, self->operand_count);
}

e2b_status cli_sandbox_pause(cli *self) {
    const e2b_sandbox *sandbox;
    E2B__TRY(cli_find(self, self->operands[0], &sandbox));
    e2b_status status = e2b_sandbox_pause(sandbox, NULL, &self->error);
    /* A snapshot in progress is a conflict too. */
    bool is_running;
    bool was_paused = status == E2B_ERROR_CONFLICT &&
                      e2b_sandbox_is_running(sandbox, &is_running, NULL) == E2B_OK && !is_running;
    E2B__TRY(was_paused ? E2B_OK : status);
    cli_say(status == E2B_OK ? "Paused %s." : "%s is paused already.", e2b_sandbox_id(sandbox));
    return E2B_OK;
}

e2b_status cli_sandbox_resume(cli *self) {
    const e2b_sandbox *sandbox;
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    cli_say("%s is running.", e2b_sandbox_id(sandbox));
    return E2B_OK;
}
