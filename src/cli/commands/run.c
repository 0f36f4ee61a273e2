/* `run`: push this folder, run a command in its copy, and pause the sandbox. */
#include "cli/commands/commands.h"

#include "base/local_file.h"
#include "base/shell_word.h"
#include "cli/commands/run_place.h"
#include "cli/push.h"
#include "common/loop/ending.h"
#include "common/loop/shared_use.h"
#include "common/loop/streams.h"

enum {
    /* Less than a wake gives, so that a run soon after another costs no request for it. */
    LEAST_SECONDS_LEFT = 60,
    /* The count of changes is only a hint, and must not hold up the pause. */
    HINT_MS = 20000
};

/* A first signal does not cancel it, or we could not pause a sandbox that it had woken. */
static e2b_status get_sandbox(cli *self, const cli_run_place *place, const e2b_sandbox **sandbox) {
    e2b_lookup_options lookup = {.wake = true, .min_seconds = LEAST_SECONDS_LEFT};
    e2b_sandbox_options options = {.template_id = cli_value(self, "--template")};
    e2b_lookup_result *found;
    ending_interrupts(NULL);
    e2b_status status = ending_signal() != 0
                            ? E2B_ERROR_CANCELLED
                            : e2b_sandbox_create_labelled(self->client, place->label, &lookup,
                                                          &options, &found, &self->error);
    ending_interrupts(self->client);
    E2B__TRY(status);
    *sandbox = cli_take_finding(self, found);
    if (found->created) {
        cli_say("Created the sandbox %s for this folder.", place->label);
    }
    return E2B_OK;
}

static e2b_status push_folder(cli *self, const cli_run_place *place, cli_attachment *command) {
    cli_push push = cli_push_plan(self, place->folder);
    e2b_workspace_push_result *result;
    push.sandbox = command->sandbox;
    push.remote = place->name;
    E2B__TRY(ending_signal() == 0 ? cli_push_send(self, &push, &result) : E2B_ERROR_CANCELLED);
    cli_keep(self, result);
    if (self->found->created) {
        cli_push_summarize(result);
    }
    cli_push_warn(result);
    command->options.cwd = result->remote;
    command->keep_alive = push.keep_alive;
    return E2B_OK;
}

static const char *shell_word(cli *self, const char *text) {
    e2b__buffer word = {0};
    e2b__shell_word_write(&word, text);
    return cli_take(self, &word);
}

static void tell_of_changes(cli *self, const cli_run_place *place, const cli_attachment *command) {
    const char *user = command->options.user;
    e2b_workspace_diff_options options = {.user = user, .max_size = 1};
    e2b_workspace_diff_result *diff;
    e2b_client_set_call_timeout(self->client, HINT_MS);
    e2b_status status =
        e2b_workspace_diff(command->sandbox, command->options.cwd, &options, &diff, NULL);
    e2b_client_set_call_timeout(self->client, 0);
    cli_keep(self, diff);
    if (status == E2B_ERROR_UNSUPPORTED || (diff && diff->files.count == 0)) {
        return;
    }
    const char *where =
        cli_format(self, "%s%s:%s", user ? cli_format(self, "-u %s ", shell_word(self, user)) : "",
                   place->label, place->name);
    cli_say("%s changed in the sandbox. To see that, and to bring it here:",
            !diff                    ? "Files may have"
            : diff->files.count == 1 ? "1 file has"
                                     : cli_format(self, "%zu files have", diff->files.count));
    cli_say("  e2bc diff %s", where);
    cli_say("  e2bc pull %s .", where);
}

/* Where runs cannot be counted, any process in the sandbox may be one. */
static bool is_last_run(const e2b_sandbox *sandbox, int use) {
    if (use >= 0) {
        return shared_use_is_last(use);
    }
    e2b_process_info_list *processes;
    bool is_idle = e2b_command_list(sandbox, &processes, NULL) != E2B_OK || processes->count == 0;
    e2b_free(processes);
    return is_idle;
}

static void put_away(cli *self, const cli_run_place *place, const e2b_sandbox *sandbox, int use) {
    e2b_error error;
    if (cli_value(self, "--keep")) {
        cli_say("%s is left running. It pauses by itself when its time is up.", place->label);
    } else if (is_last_run(sandbox, use) && e2b_sandbox_pause(sandbox, NULL, &error) != E2B_OK &&
               error.kind != E2B_ERROR_CONFLICT && error.kind != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: %s runs until its time is up, since it could not be paused: %s",
                place->label, error.message);
    }
}

static e2b_status work(cli *self, const cli_run_place *place, cli_attachment *command, int use) {
    E2B__TRY(get_sandbox(self, place, &command->sandbox));
    e2b_status status = push_folder(self, place, command);
    bool is_pushed = status == E2B_OK;
    status = is_pushed ? cli_attach(self, command) : status;
    /* What is left is clean-up, which neither a first signal nor a lost reader may cut short. */
    ending_interrupts(NULL);
    (void)e2b_client_take_interrupt(self->client);
    ending_survive_lost_reader(true);
    if (is_pushed) {
        tell_of_changes(self, place, command);
    }
    put_away(self, place, command->sandbox, use);
    ending_survive_lost_reader(false);
    return status;
}

e2b_status cli_run(cli *self) {
    /* A terminal would merge the two outputs, and alter their line ends. */
    bool is_on_terminal = stream_is_terminal(STREAM_INPUT) && stream_is_terminal(STREAM_OUTPUT) &&
                          stream_is_terminal(STREAM_ERRORS);
    cli_attachment command = {.line = cli_command_line(self, self->operands),
                              .has_terminal = is_on_terminal,
                              .is_interactive = stream_is_terminal(STREAM_INPUT),
                              .hears_ctrl_c = true,
                              .tells_signals = true};
    cli_run_place place;
    E2B__TRY(cli_process_options(self, &command.options));
    E2B__TRY(cli_run_place_find(self, cli_value(self, "--template"), &place));
    E2B__TRY(cli_need_client(self));
    int use = shared_use_begin("runs", place.label);
    e2b_status status = work(self, &place, &command, use);
    e2b__local_close(&use);
    return status;
}
