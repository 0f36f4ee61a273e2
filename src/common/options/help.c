#include "common/options/help.h"

#include "cli/print.h"

#include <string.h>

enum {
    /* Where the descriptions begin. */
    COMMAND_MARGIN = 20,
    FLAG_MARGIN = 28,
    LEAST_GAP = 2
};

const char *cli_flag_usage(cli *self, const cli_flag *flag) {
    return cli_format(self, "%s%s%s%s", flag->letter ? cli_format(self, "-%c, ", flag->letter) : "",
                      flag->name, flag->value ? " " : "", flag->value ? flag->value : "");
}

const char *cli_usage(cli *self, const char *path, const cli_command *command) {
    const char *operands = command->children ? "COMMAND" : command->operands;
    return cli_format(self, "%s%s%s%s", path, command->flags ? " [OPTION]..." : "",
                      operands ? " " : "", operands ? operands : "");
}

const char *cli_example(cli *self, const char *path, const cli_command *command) {
    return *command->example ? cli_format(self, "%s %s", path, command->example) : path;
}

static void print_entry(FILE *stream, const char *name, const char *description, size_t margin) {
    size_t column = strlen("  ") + strlen(name);
    bool fits = column + LEAST_GAP <= margin;
    (void)fprintf(stream, "  %s%s%*s", name, fits ? "" : "\n",
                  (int)(fits ? margin - column : margin), "");
    cli_print_wrapped(stream, description, margin, margin);
}

static void print_commands(cli *self, FILE *stream) {
    (void)fputs("\nCommands:\n", stream);
    for (const cli_command *child = self->command->children; child->name; child++) {
        const char *names =
            child->alias ? cli_format(self, "%s, %s", child->name, child->alias) : child->name;
        if (child->summary) {
            print_entry(stream, names, child->summary, COMMAND_MARGIN);
        }
    }
}

static void print_flags(cli *self, FILE *stream) {
    size_t margin = self->command->children ? COMMAND_MARGIN : FLAG_MARGIN;
    (void)fputs("\nOptions:\n", stream);
    for (const cli_flag *flag = self->command->flags; flag && flag->name; flag++) {
        if (flag->help) {
            print_entry(stream, cli_flag_usage(self, flag), flag->help, margin);
        }
    }
    print_entry(stream, "-h, --help", "print this", margin);
}

void cli_print_help(cli *self, FILE *stream) {
    const cli_command *command = self->command;
    (void)fprintf(stream, "Usage: %s\n%s.\n", cli_usage(self, self->path, command),
                  command->summary ? command->summary
                                   : "This is kept for scripts written for the official tool");
    if (command->children) {
        print_commands(self, stream);
    }
    print_flags(self, stream);
    if (command->example) {
        (void)fprintf(stream, "\nExample:\n  %s\n", cli_example(self, self->path, command));
    }
}
