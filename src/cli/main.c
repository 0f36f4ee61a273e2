/* e2bc: E2B's cloud sandboxes from the command line. */
#include "cli/commands/commands.h"

#include <locale.h>
#include <stdlib.h>

static e2b_status run(cli *self, char **arguments) {
    E2B_TRY(cli_parse(self, arguments));
    if (cli_value(self, "--version")) {
        puts(E2B_VERSION);
        return E2B_OK;
    }
    if (self->wants_help) {
        return (self->command->run == cli_api && self->operand_count > 0 ? cli_api_help
                                                                         : cli_help)(self);
    }
    return self->command->run ? self->command->run(self) : CLI_MISUSE(self, "COMMAND is missing");
}

int main(int argc, char **argv) {
    /* Only for the widths of characters in tables. */
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    cli *self = e2b_owner_new(sizeof *self);
    if (!self) {
        (void)fputs("e2bc: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    e2b_status status = run(self, argv + (argc > 0));
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == E2B_OK) {
        status = E2B_FAIL_ERRNO(&self->error, "write to standard output");
    }
    if (status != E2B_OK) {
        cli_say("e2bc: %s", self->error.message);
    }
    if (status == E2B_ERROR_MISUSE) {
        cli_say("See %s --help.", self->path);
    }
    int exit_code = status == E2B_OK ? self->exit_code : EXIT_FAILURE;
    e2b_client_free(self->client);
    e2b_free(self);
    return exit_code;
}
