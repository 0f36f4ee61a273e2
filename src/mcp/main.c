/* e2b-mcp: E2B's sandboxes as MCP tools. */
#include "common/options/help.h"
#include "common/system/process.h"
#include "mcp/cli/commands.h"
#include "mcp/log.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

static e2b_status run(cli *self, char **arguments) {
    E2B__TRY(mcp_options_parse(&self->options, arguments, &self->error));
    const opt_line *line = &self->options.line;
    const opt_command *command = line->place.command;
    if (line->wants_help) {
        opt_write_help(&self->out, &line->place);
    } else if (opt_find(line, "--version")) {
        e2b__buffer_add_text(&self->out, "e2b-mcp " E2B_VERSION "\n");
    } else {
        return command->write ? command->write(line, &self->out, &self->error) : command->run(self);
    }
    return E2B_OK;
}

static e2b_status print(const e2b__buffer *out, e2b_error *error) {
    return out->size == 0 || (fputs(out->data, stdout) >= 0 && fflush(stdout) == 0)
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "write to standard output");
}

static int report(const cli *self, e2b_status status) {
    if (status == E2B_OK) {
        return EXIT_SUCCESS;
    }
    if (!*self->error.message) {
        (void)fputs(e2b__buffer_text(&self->out), stderr);
        return EXIT_FAILURE;
    }
    mcp_log("%s", self->error.message);
    if (status != E2B_ERROR_MISUSE && status != E2B_ERROR_CONFIGURATION) {
        return EXIT_FAILURE;
    }
    (void)fprintf(stderr, "See %s --help.\n", self->options.line.path);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    if (!process_prepare()) {
        return EXIT_FAILURE;
    }
    cli self = {0};
    e2b_status status = run(&self, argv + (argc > 0));
    if (self.out.failed) {
        status = E2B__FAIL_MEMORY(&self.error);
    } else if (status == E2B_OK) {
        status = print(&self.out, &self.error);
    }
    int exit_status = report(&self, status);
    e2b__buffer_release(&self.out);
    mcp_options_release(&self.options);
    return exit_status;
}
