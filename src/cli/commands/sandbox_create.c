/* `sandbox create` and `fork`. */
#include "cli/commands/commands.h"

#include "common/loop/ending.h"

static e2b_status read_lifecycle(cli *self, e2b_sandbox_options *options) {
    static const e2b_api_sandbox_auto_resume_config_params resumes = {.enabled = E2B_SOME(true)};
    int on_timeout = -1;
    E2B__TRY(cli_number(self, "--timeout", &options->timeout));
    E2B__TRY(cli_choice(self, "--lifecycle.ontimeout", &on_timeout));
    if (on_timeout >= 0) {
        E2B_SET(options->auto_pause, on_timeout == 1);
    }
    bool pauses = on_timeout == 1 || (on_timeout < 0 && cli_value(self, "--label"));
    options->auto_resume = cli_value(self, "--lifecycle.autoresume") ? &resumes : NULL;
    return !options->auto_resume || pauses
               ? E2B_OK
               : CLI_MISUSE(self, "--lifecycle.autoresume needs --lifecycle.ontimeout pause");
}

static e2b_status check_label(cli *self, e2b_string_map metadata) {
    e2b_error error;
    return e2b_label_check(cli_value(self, "--label"), metadata, &error) == E2B_OK
               ? E2B_OK
               : CLI_MISUSE(self, "--%s", error.message);
}

/* Only a labelled sandbox has a place to keep it. */
static const char *lasting_cwd(const cli *self) {
    const char *cwd = cli_value(self, "--cwd");
    return cwd && *cwd == '/' && cli_value(self, "--label") ? cwd : NULL;
}

static e2b_status read_options(cli *self, e2b_sandbox_options *options, cli_attachment *shell) {
    E2B__TRY(read_lifecycle(self, options));
    E2B__TRY(cli_pairs(self, "--metadata", true, &options->metadata));
    E2B__TRY(check_label(self, options->metadata));
    E2B__TRY(cli_process_options(self, &shell->options));
    if (!cli_value(self, "--detach")) {
        return cli_need_terminal(self, "in a script, give --detach");
    }
    options->env_vars = shell->options.envs;
    cli_warn_ignored(self, "--user", "--detach opens no terminal");
    if (!lasting_cwd(self)) {
        cli_warn_ignored(self, "--cwd", "with --detach it needs --label, and a path from the root");
    }
    return E2B_OK;
}

static void tell_of_reuse(cli *self, const char *label) {
    static const char reason[] = "the label is in use";
    static const char *const flags[] = {"--timeout", "--metadata", "--lifecycle.ontimeout",
                                        "--lifecycle.autoresume"};
    cli_say("e2bc: note: %s exists already, so no sandbox was created.", label);
    if (self->operands[0]) {
        cli_say("e2bc: warning: the template %s is ignored: %s", self->operands[0], reason);
    }
    for (size_t i = 0; i < E2B__COUNT(flags); i++) {
        cli_warn_ignored(self, flags[i], reason);
    }
    if (cli_value(self, "--detach")) {
        cli_warn_ignored(self, "--env", reason);
    }
    if (cli_value(self, "--detach") && lasting_cwd(self)) {
        cli_warn_ignored(self, "--cwd", reason);
    }
}

static e2b_status create(cli *self, const e2b_sandbox_options *options, const e2b_sandbox **sandbox,
                         bool *is_new) {
    const char *label = cli_value(self, "--label");
    *is_new = true;
    if (!label) {
        e2b_sandbox *made;
        E2B__TRY(e2b_sandbox_create(self->client, options, &made, &self->error));
        cli_keep(self, made);
        *sandbox = made;
        return E2B_OK;
    }
    e2b_lookup_options lookup = {.wake = true, .cwd = lasting_cwd(self)};
    e2b_lookup_result *found;
    e2b_error error;
    E2B__TRY(
        e2b_sandbox_create_labelled(self->client, label, &lookup, options, &found, &self->error));
    *sandbox = cli_take_finding(self, found);
    *is_new = found->created;
    if (!found->created) {
        tell_of_reuse(self, label);
    } else if (found->cwd && e2b_file_make_dir(*sandbox, found->cwd, NULL, &error) != E2B_OK) {
        cli_say("e2bc: warning: commands will fail until %s is made: %s", found->cwd,
                error.message);
    }
    return E2B_OK;
}

/* The deadline is kept close, so that the sandbox ends soon even if we are killed outright. */
static e2b_status use_new_sandbox(cli *self, cli_attachment *shell, e2b_optional_int32 timeout) {
    cli_say("Connected to the new sandbox %s.", e2b_sandbox_id(shell->sandbox));
    shell->keep_alive = (cli_keep_alive){
        timeout.present ? timeout.value : CLI_SHORTEST_LIFE_SECONDS, .may_shorten = true};
    e2b_status status = cli_open_shell(self, shell);
    e2b_error error;
    if (e2b_sandbox_set_timeout(shell->sandbox, timeout.present ? timeout.value : 1, &error) !=
            E2B_OK &&
        error.kind != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: cannot set the sandbox's deadline: %s", error.message);
    }
    return status;
}

e2b_status cli_sandbox_create(cli *self) {
    e2b_sandbox_options options = {.template_id = self->operands[0]};
    cli_attachment shell = {.keep_alive.seconds = CLI_USUAL_LIFE_SECONDS};
    bool detaches = cli_value(self, "--detach");
    bool is_new;
    E2B__TRY(read_options(self, &options, &shell));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(create(self, &options, &shell.sandbox, &is_new));
    e2b_status status = E2B_OK;
    if (detaches) {
        cli_print_line(e2b_sandbox_id(shell.sandbox));
        status = cli_flush(self);
    }
    /* The signal came too late to cancel the call, and nobody may have seen the id. A label still
     * finds its sandbox, which another process may be using by now. */
    if (ending_signal() != 0) {
        return cli_value(self, "--label") ? E2B_ERROR_CANCELLED
                                          : e2b_sandbox_kill(shell.sandbox, &self->error);
    }
    if (detaches) {
        return status;
    }
    return is_new ? use_new_sandbox(self, &shell, options.timeout) : cli_open_shell(self, &shell);
}

static e2b_status fork_labelled(cli *self, const char *label, e2b_optional_int32 timeout) {
    const e2b_sandbox *parent;
    e2b_lookup_result *found;
    E2B__TRY(check_label(self, (e2b_string_map){0}));
    E2B__TRY(cli_find(self, self->operands[0], &parent));
    E2B__TRY(e2b_sandbox_fork_labelled(
        parent, label, NULL, &(e2b_sandbox_options){.timeout = timeout}, &found, &self->error));
    const char *id = e2b_sandbox_id(cli_take_finding(self, found));
    if (!found->created) {
        return E2B__FAIL(&self->error, E2B_ERROR_CONFLICT,
                         "no copy was made, since %s has the label %s", id, label);
    }
    cli_print_line(id);
    return E2B_OK;
}

e2b_status cli_sandbox_fork(cli *self) {
    e2b_api_sandbox_fork_request_params options = {0};
    const char *label = cli_value(self, "--label");
    const e2b_sandbox *parent;
    e2b_fork_list *forks;
    E2B__TRY(cli_number(self, "--count", &options.count));
    E2B__TRY(cli_number(self, "--timeout", &options.timeout));
    if (label) {
        return options.count.value > 1
                   ? CLI_MISUSE(self, "a label names one sandbox, so --count must be 1")
                   : fork_labelled(self, label, options.timeout);
    }
    E2B__TRY(cli_connect(self, self->operands[0], &parent));
    E2B__TRY(e2b_sandbox_fork(parent, &options, &forks, &self->error));
    cli_keep(self, forks);
    for (const e2b_fork *each = forks->items; each < forks->items + forks->count; each++) {
        if (each->sandbox) {
            cli_print_line(e2b_sandbox_id(each->sandbox));
        } else {
            cli_say("e2bc: a copy could not be made: %s", each->failure);
            self->exit_code = 1;
        }
    }
    e2b_status status = cli_flush(self);
    /* As in `create`, nobody may have seen their ids. */
    for (size_t i = 0; ending_signal() != 0 && i < forks->count; i++) {
        if (forks->items[i].sandbox) {
            e2b_sandbox_kill(forks->items[i].sandbox, NULL);
        }
    }
    return status;
}
