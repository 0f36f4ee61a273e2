/* `man`: the man pages, from the table of commands. */
#include "cli/commands/commands.h"

#include "common/options/help.h"

static const char COMMON_SECTIONS[] =
    ".SH ENVIRONMENT\n"
    ".TP\n.B E2B_API_KEY\nThe key.\n"
    ".TP\n.BR E2B_DOMAIN \", \" E2B_API_URL \", \" E2B_SANDBOX_URL\nAnother host than E2B's.\n"
    ".TP\n.B E2B_PROJECT_ID\nThe project whose templates are listed.\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".SH FILES\n"
    ".TP\n.I \\(ti/.e2b/config.json\n"
    "The official tool's login. Its key is used if E2B_API_KEY is not set. It is never written.\n"
    ".SH EXIT STATUS\n"
    "0 on success and 1 on failure.\n.B e2bc sandbox exec\nexits as its command does.\n";

/* What roff would otherwise print as typography, which cannot be pasted into a shell. */
static const char *escape_of(char character) {
    switch (character) {
    case '-':
        return "\\-";
    case '\\':
        return "\\e";
    case '\'':
        return "\\(aq";
    case '~':
        return "\\(ti";
    default:
        return NULL;
    }
}

/* Requests, and then a line of text, which must not be taken for one. */
static void put_roff(FILE *page, const char *requests, const char *text) {
    (void)fprintf(page, "%s\\&", requests);
    for (; *text; text++) {
        const char *escape = escape_of(*text);
        (void)fputs(escape ? escape : (char[]){*text, '\0'}, page);
    }
    (void)fputc('\n', page);
}

static void put_command(cli *self, FILE *page, const char *path, const cli_command *command) {
    put_roff(page, ".SS\n", cli_usage(self, path, command));
    put_roff(page, "", cli_format(self, "%s.", command->summary));
    if (command->alias) {
        put_roff(page, "", cli_format(self, "Short for %s: %s.", command->name, command->alias));
    }
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        if (flag->help) {
            put_roff(page, ".TP\n.B\n", cli_flag_usage(self, flag));
            put_roff(page, "", flag->help);
        }
    }
    put_roff(page, ".PP\nExample:\n.EX\n", cli_example(self, path, command));
    (void)fputs(".EE\n", page);
    for (const cli_command *child = command->children; child && child->name; child++) {
        if (child->summary) {
            put_command(self, page, cli_format(self, "%s %s", path, child->name), child);
        }
    }
}

static void put_page(cli *self, FILE *page, const char *title, const char *path,
                     const cli_command *command) {
    (void)fprintf(page,
                  ".TH %s 1 \"\" \"e2b-c " E2B_VERSION "\"\n.nh\n.ad l\n.SH NAME\n%s \\- %s\n",
                  title, title, command->summary);
    put_roff(page, ".SH SYNOPSIS\n", cli_usage(self, path, command));
    (void)fputs(".SH COMMANDS\n", page);
    put_command(self, page, path, command);
    (void)fputs(COMMON_SECTIONS, page);
    if (command != &cli_root) {
        (void)fprintf(page, ".SH SEE ALSO\n.BR %s (1)\n", cli_root.name);
    }
}

static e2b_status write_page(cli *self, const char *title, const char *path,
                             const cli_command *command) {
    const char *file = cli_format(self, "%s/%s.1", self->operands[0], title);
    const char *action = cli_format(self, "write %s", file);
    FILE *page = fopen(file, "we");
    if (!page) {
        return E2B__FAIL_ERRNO(&self->error, action);
    }
    put_page(self, page, title, path, command);
    bool failed = ferror(page);
    return fclose(page) == 0 && !failed ? E2B_OK : E2B__FAIL_ERRNO(&self->error, action);
}

e2b_status cli_man(cli *self) {
    const char *name = cli_root.name;
    if (self->operand_count == 0) {
        put_page(self, stdout, name, name, &cli_root);
        return E2B_OK;
    }
    for (const cli_command *child = cli_root.children; child->name; child++) {
        E2B__TRY(write_page(self, cli_format(self, "%s-%s", name, child->name),
                            cli_format(self, "%s %s", name, child->name), child));
    }
    return write_page(self, name, name, &cli_root);
}
