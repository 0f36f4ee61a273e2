/* `sandbox create`, `connect` and `exec`. */
#include "cli/commands/commands.h"

#include "base/shell_word.h"
#include "cli/attach.h"
#include "common/loop/ending.h"
#include "common/loop/streams.h"

#include <string.h>

enum {
    EXIT_AFTER_CTRL_C = 130,
    EXIT_KILLED = 255
};

static e2b_status need_terminal(cli *self, const char *instead) {
    return stream_is_terminal(STREAM_INPUT)
               ? E2B_OK
               : CLI_MISUSE(self, "standard input is not a terminal: %s", instead);
}

/* A shell exits as its last command did, which says little about the session. */
static e2b_status open_terminal(cli *self, const cli_attachment *terminal) {
    E2B__TRY(cli_attach(self, terminal));
    int code = self->exit_code;
    self->exit_code = code != 0 && code != EXIT_AFTER_CTRL_C && code != EXIT_KILLED;
    return E2B_OK;
}

static e2b_status read_lifecycle(cli *self, e2b_sandbox_options *options) {
    static const e2b_api_sandbox_auto_resume_config_params resumes = {.enabled = E2B_SOME(true)};
    int on_timeout = -1;
    E2B__TRY(cli_number(self, "--timeout", &options->timeout));
    E2B__TRY(cli_choice(self, "--lifecycle.ontimeout", &on_timeout));
    if (on_timeout >= 0) {
        E2B_SET(options->auto_pause, on_timeout == 1);
    }
    options->auto_resume = cli_value(self, "--lifecycle.autoresume") ? &resumes : NULL;
    return !options->auto_resume || options->auto_pause.value
               ? E2B_OK
               : CLI_MISUSE(self, "--lifecycle.autoresume needs --lifecycle.ontimeout pause");
}

/* The deadline is kept close, so that the sandbox ends soon even if we are killed outright. */
static e2b_status use_new_sandbox(cli *self, cli_attachment *terminal, e2b_optional_int32 timeout) {
    cli_say("Connected to the new sandbox %s.", e2b_sandbox_id(terminal->sandbox));
    terminal->keep_alive_seconds = timeout.present ? timeout.value : CLI_SHORTEST_LIFE_SECONDS;
    e2b_status status = open_terminal(self, terminal);
    e2b_error error;
    if (e2b_sandbox_set_timeout(terminal->sandbox, timeout.present ? timeout.value : 1, &error) !=
            E2B_OK &&
        error.kind != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: cannot set the sandbox's deadline: %s", error.message);
    }
    return status;
}

e2b_status cli_sandbox_create(cli *self) {
    e2b_sandbox_options options = {.template_id = self->operands[0]};
    cli_attachment terminal = {0};
    e2b_sandbox *sandbox;
    E2B__TRY(read_lifecycle(self, &options));
    E2B__TRY(cli_process_options(self, &terminal.options));
    bool detaches = cli_value(self, "--detach");
    E2B__TRY(detaches ? E2B_OK : need_terminal(self, "in a script, give --detach"));
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_sandbox_create(self->client, &options, &sandbox, &self->error));
    cli_keep(self, sandbox);
    terminal.sandbox = sandbox;
    e2b_status status = E2B_OK;
    if (detaches) {
        cli_print_line(e2b_sandbox_id(sandbox));
        status = cli_flush(self);
    }
    /* The signal came too late to cancel the call, and nobody may have seen the id. */
    if (ending_signal() != 0) {
        return e2b_sandbox_kill(sandbox, &self->error);
    }
    return detaches ? status : use_new_sandbox(self, &terminal, options.timeout);
}

e2b_status cli_sandbox_connect(cli *self) {
    cli_attachment terminal = {0};
    const e2b_sandbox *sandbox;
    E2B__TRY(cli_process_options(self, &terminal.options));
    E2B__TRY(need_terminal(self, "in a script, use e2bc sandbox exec"));
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    terminal.sandbox = sandbox;
    return open_terminal(self, &terminal);
}

/* One word is a line for the shell. Several are a program and its arguments, each only data. */
static const char *command_line(cli *self, const char *const *words) {
    if (!words[1]) {
        return words[0];
    }
    e2b__buffer line = {0};
    for (; *words; words++) {
        e2b__buffer_add_text(&line, line.size > 0 ? " " : "");
        e2b__shell_word_write(&line, *words);
    }
    return cli_take(self, &line);
}

e2b_status cli_sandbox_exec(cli *self) {
    const char *const *words = self->operands + 1 + (strcmp(self->operands[1], "--") == 0);
    if (!*words) {
        return CLI_MISUSE(self, "COMMAND is missing");
    }
    cli_attachment command = {.line = command_line(self, words),
                              .in_background = cli_value(self, "--background")};
    const e2b_sandbox *sandbox;
    E2B__TRY(cli_process_options(self, &command.options));
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    command.sandbox = sandbox;
    return cli_attach(self, &command);
}
