/* --help, and the man pages. */
#include "cli/commands/commands.h"

#include <string.h>

enum {
    LEFT_COLUMN = 34
};

static const char *flag_usage(cli *self, const cli_flag *flag) {
    return cli_format(self, "%s%s%s%s", flag->letter ? cli_format(self, "-%c, ", flag->letter) : "",
                      flag->name, flag->value ? " " : "", flag->value ? flag->value : "");
}

static const char *usage_of(cli *self, const char *path, const cli_command *command) {
    const char *operands = command->children ? "COMMAND" : command->operands;
    return cli_format(self, "%s%s%s%s", path, command->flags ? " [OPTION]..." : "",
                      operands ? " " : "", operands ? operands : "");
}

static void print_entry(const char *left, const char *right) {
    bool fits = strlen(left) + 2 <= LEFT_COLUMN;
    printf("  %-*s%s%*s%s\n", fits ? LEFT_COLUMN : 0, left, fits ? "" : "\n",
           fits ? 0 : LEFT_COLUMN + 2, "", right);
}

e2b_status cli_help(cli *self) {
    const cli_command *command = self->command;
    printf("Usage: %s\n%s.\n", usage_of(self, self->path, command),
           command->summary ? command->summary
                            : "This is kept for scripts written for the official tool");
    (void)fputs(command->children ? "\nCommands:\n" : "", stdout);
    for (const cli_command *child = command->children; child && child->name; child++) {
        if (child->summary) {
            print_entry(child->alias ? cli_format(self, "%s, %s", child->name, child->alias)
                                     : child->name,
                        child->summary);
        }
    }
    puts("\nOptions:");
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        if (flag->help) {
            print_entry(flag_usage(self, flag), flag->help);
        }
    }
    print_entry("-h, --help", "print this");
    if (command->example) {
        printf("\nExample:\n  %s%s%s\n", self->path, *command->example ? " " : "",
               command->example);
    }
    return E2B_OK;
}

/* A line of text, which roff must not take for a request or hyphenate as prose. */
static void put_roff(FILE *page, const char *request, const char *text) {
    (void)fprintf(page, "%s\\&", request);
    for (; *text; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '\'' ? "\\(aq"
                                             : NULL;
        (void)fputs(escape ? escape : (char[]){*text, '\0'}, page);
    }
    (void)fputc('\n', page);
}

static void put_command(cli *self, FILE *page, const char *path, const cli_command *command) {
    for (const cli_command *child = command->children; child && child->name; child++) {
        if (child->summary) {
            put_command(self, page, cli_format(self, "%s %s", path, child->name), child);
        }
    }
    if (command->children) {
        return;
    }
    put_roff(page, ".SS\n", usage_of(self, path, command));
    put_roff(page, "", cli_format(self, "%s.", command->summary));
    if (command->alias) {
        put_roff(page, "", cli_format(self, "Also: %s.", command->alias));
    }
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        if (flag->help) {
            put_roff(page, ".TP\n.B\n", flag_usage(self, flag));
            put_roff(page, "", flag->help);
        }
    }
    put_roff(page, ".PP\nExample:\n.EX\n", cli_format(self, "%s %s", path, command->example));
    (void)fputs(".EE\n", page);
}

static void put_page(cli *self, FILE *page, const char *title, const char *path,
                     const cli_command *command) {
    (void)fprintf(page, ".TH %s 1 \"\" \"e2b-c " E2B_VERSION "\"\n.SH NAME\n%s \\- %s\n", title,
                  title, command->summary);
    put_roff(page, ".SH SYNOPSIS\n", usage_of(self, path, command));
    (void)fputs(".SH COMMANDS\n", page);
    put_command(self, page, path, command);
    (void)fputs(
        ".SH ENVIRONMENT\n"
        ".TP\n.B E2B_API_KEY\nThe key. Without it, the one in ~/.e2b/config.json is used.\n"
        ".TP\n.BR E2B_DOMAIN \", \" E2B_API_URL \", \" E2B_SANDBOX_URL\nAnother host than E2B's.\n"
        ".TP\n.B NO_COLOR\nTurns colour off.\n"
        ".SH EXIT STATUS\n0 on success and 1 on failure. \\fBsandbox exec\\fP exits as its command "
        "does.\n",
        page);
}

static e2b_status write_page(cli *self, const char *title, const char *path,
                             const cli_command *command) {
    const char *file = cli_format(self, "%s/%s.1", self->operands[0], title);
    const char *action = cli_format(self, "write %s", file);
    FILE *page = fopen(file, "we");
    if (!page) {
        return E2B_FAIL_ERRNO(&self->error, action);
    }
    put_page(self, page, title, path, command);
    bool failed = ferror(page);
    return fclose(page) == 0 && !failed ? E2B_OK : E2B_FAIL_ERRNO(&self->error, action);
}

e2b_status cli_man(cli *self) {
    const char *name = cli_root.name;
    if (self->operand_count == 0) {
        put_page(self, stdout, name, name, &cli_root);
        return E2B_OK;
    }
    for (const cli_command *child = cli_root.children; child->name; child++) {
        E2B_TRY(write_page(self, cli_format(self, "%s-%s", name, child->name),
                           cli_format(self, "%s %s", name, child->name), child));
    }
    return write_page(self, name, name, &cli_root);
}
