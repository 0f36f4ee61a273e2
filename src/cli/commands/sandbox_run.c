/* `sandbox connect` and `exec`. */
#include "cli/commands/commands.h"

#include "common/loop/streams.h"

#include <string.h>

e2b_status cli_need_terminal(cli *self, const char *instead) {
    return stream_is_terminal(STREAM_INPUT)
               ? E2B_OK
               : CLI_MISUSE(self, "standard input is not a terminal: %s", instead);
}

/* A shell exits as its last command did, which says little about the session. */
e2b_status cli_open_shell(cli *self, cli_attachment *shell) {
    shell->has_terminal = shell->is_interactive = true;
    shell->options.cwd = cli_remote_path(self, shell->options.cwd);
    E2B__TRY(cli_attach(self, shell));
    int code = self->exit_code;
    self->exit_code = code != 0 && code != CLI_EXIT_AFTER_CTRL_C && code != CLI_EXIT_KILLED;
    return E2B_OK;
}

e2b_status cli_sandbox_connect(cli *self) {
    cli_attachment shell = {0};
    E2B__TRY(cli_process_options(self, &shell.options));
    E2B__TRY(cli_need_terminal(self, "in a script, use e2bc sandbox exec"));
    E2B__TRY(cli_connect(self, self->operands[0], &shell.sandbox));
    return cli_open_shell(self, &shell);
}

static e2b_status read_manner(cli *self, cli_attachment *command) {
    e2b_optional_int32 timeout = E2B_SOME(0);
    E2B__TRY(cli_number(self, "--timeout", &timeout));
    command->options.timeout_ms = (int64_t)timeout.value * 1000;
    command->has_terminal = command->tells_signals = cli_value(self, "--tty");
    command->is_interactive = cli_value(self, "--interactive");
    command->in_background = cli_value(self, "--background");
    if (command->in_background && (command->has_terminal || timeout.value > 0)) {
        return CLI_MISUSE(self, "%s needs e2bc to stay, so it cannot go with --background",
                          timeout.value > 0 ? "--timeout" : "--tty");
    }
    return E2B_OK;
}

e2b_status cli_sandbox_exec(cli *self) {
    const char *const *words = self->operands + 1 + (strcmp(self->operands[1], "--") == 0);
    if (!*words) {
        return CLI_MISUSE(self, "COMMAND is missing");
    }
    if (self->operands[1][0] == '-' && *words == self->operands[1]) {
        cli_say("e2bc: warning: %s is taken as the command: flags go before SANDBOX", *words);
    }
    cli_attachment command = {.line = cli_command_line(self, words)};
    E2B__TRY(cli_process_options(self, &command.options));
    E2B__TRY(read_manner(self, &command));
    E2B__TRY(cli_connect(self, self->operands[0], &command.sandbox));
    command.options.cwd = cli_remote_path(self, command.options.cwd);
    /* Without a person or a limit, a command that hangs would be billed for ever. */
    if (command.has_terminal || command.is_interactive || command.options.timeout_ms > 0) {
        command.keep_alive = cli_keep_alive_from_now();
    }
    return cli_attach(self, &command);
}
