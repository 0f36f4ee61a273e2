/* e2bc: E2B's cloud sandboxes from the command line. */
#include "cli/commands/api_help.h"
#include "cli/commands/commands.h"
#include "common/loop/ending.h"
#include "common/options/help.h"
#include "common/options/parse.h"
#include "common/system/process.h"
#include "common/system/terminal.h"

#include <stdlib.h>

static void prepare_process(void) {
    if (!process_prepare()) {
        exit(EXIT_FAILURE);
    }
    /* A closed pipe ends us quietly, even under a parent that ignores the signal. */
    ending_survive_lost_reader(false);
    terminal_load_widths();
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
        cli_warn_unread(self);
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
    if (status != E2B_OK && ending_signal() == 0) {
        cli_say("e2bc: %s", self->error.message);
    }
    if (status == E2B_ERROR_MISUSE) {
        cli_say("See %s --help.", self->path);
    }
    int exit_code = status == E2B_OK ? self->exit_code : EXIT_FAILURE;
    cli_client_free(self, self->client);
    e2b_free(self);
    ending_finish();
    return exit_code;
}
