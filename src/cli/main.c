/* e2bc: E2B's cloud sandboxes from the command line. */
#include "cli/commands/api_help.h"
#include "cli/commands/commands.h"
#include "common/options/help.h"
#include "common/options/parse.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* A socket must not take the number of a stream that was closed. Read-only, so that input is empty
 * and output still fails. */
static void fill_closed_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) {
            exit(EXIT_FAILURE);
        }
    }
}

static void prepare_process(void) {
    fill_closed_streams();
    /* A closed pipe ends us quietly, even under a parent that ignores the signal. */
    (void)signal(SIGPIPE, SIG_DFL);
    (void)setvbuf(stderr, NULL, _IOLBF, 0);
    /* Only for the widths of characters in tables. */
    (void)setlocale(LC_CTYPE, "C.UTF-8");
}

static e2b_status parse(cli *self, char **arguments) {
    opt_line *line = &self->line;
    e2b_status status =
        opt_parse(line, &cli_program, arguments, e2b__owner_arena(self), &self->error);
    self->path = line->path;
    self->operands = line->operands;
    self->operand_count = line->operand_count;
    return status;
}

static void print_help(cli *self, FILE *stream) {
    e2b__buffer text = {0};
    opt_write_help(&text, &self->line.place);
    (void)fputs(cli_take(self, &text), stream);
}

static e2b_status print_written(cli *self, opt_writer *write_text) {
    e2b__buffer text = {0};
    e2b_status status = write_text(&self->line, &text, &self->error);
    (void)fputs(cli_take(self, &text), stdout);
    return status;
}

static e2b_status run(cli *self, char **arguments) {
    E2B__TRY(parse(self, arguments));
    const opt_command *command = self->line.place.command;
    if (cli_value(self, "--version")) {
        puts(E2B_VERSION);
    } else if (self->line.wants_help && command->run == cli_api && self->operand_count > 0) {
        E2B__TRY(cli_api_help(self));
    } else if (self->line.wants_help) {
        print_help(self, stdout);
    } else if (command->write) {
        E2B__TRY(print_written(self, command->write));
    } else if (command->run) {
        E2B__TRY(command->run(self));
    } else {
        print_help(self, stderr);
        self->exit_code = EXIT_FAILURE;
    }
    return cli_flush(self);
}

int main(int argc, char **argv) {
    prepare_process();
    cli *self = cli_new();
    e2b_status status = run(self, argv + (argc > 0));
    if (status != E2B_OK) {
        cli_say("e2bc: %s", self->error.message);
    }
    if (status == E2B_ERROR_MISUSE) {
        cli_say("See %s --help.", self->path);
    }
    int exit_code = status == E2B_OK ? self->exit_code : EXIT_FAILURE;
    int ending_signal = self->ending_signal;
    e2b_client_free(self->client);
    e2b_free(self);
    /* Not an exit code: a shell stops its loop at Ctrl-C only if the signal ended its child. */
    if (ending_signal != 0) {
        (void)raise(ending_signal);
    }
    return exit_code;
}
