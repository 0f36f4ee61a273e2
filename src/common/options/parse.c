/* Reading the command line against the table of commands. */
#include "cli/cli.h"

#include "common/options/suggest.h"

#include <string.h>

static const cli_command *child_named(const cli_command *group, const char *word) {
    for (const cli_command *child = group->children; child && child->name; child++) {
        if (strcmp(word, child->name) == 0 || (child->alias && strcmp(word, child->alias) == 0)) {
            return child;
        }
    }
    return NULL;
}

/* It is either a misspelling, or a command whose group was left out. */
static e2b_status refuse_command(cli *self, const char *word) {
    opt_guess guess = {.typed = word};
    for (const cli_command *child = self->command->children; child->name; child++) {
        const cli_command *inner = child_named(child, word);
        if (inner) {
            guess.best = cli_format(self, "%s %s", child->name, inner->name);
            break;
        }
        if (child->summary) {
            opt_guess_consider(&guess, child->name);
        }
    }
    return opt_guess_fail(&guess, "command", &self->error);
}

static e2b_status descend(cli *self, const char *word) {
    const cli_command *child = child_named(self->command, word);
    if (!child) {
        return refuse_command(self, word);
    }
    self->command = child;
    self->path = cli_format(self, "%s %s", self->path, child->name);
    return E2B_OK;
}

/* `typed` is a long name, or a dash and one letter. */
static const cli_flag *flag_named(const cli_command *command, const char *typed) {
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        if (typed[1] == '-' ? strcmp(typed, flag->name) == 0 : typed[1] == flag->letter) {
            return flag;
        }
    }
    return NULL;
}

static e2b_status refuse_flag(cli *self, const char *typed) {
    opt_guess guess = {.typed = typed};
    for (const cli_flag *flag = self->command->flags; flag && flag->name; flag++) {
        if (flag->help) {
            opt_guess_consider(&guess, flag->name);
        }
    }
    opt_guess_consider(&guess, "--help");
    return opt_guess_fail(&guess, "option", &self->error);
}

static e2b_status find_flag(cli *self, const char *typed, const cli_flag **found) {
    *found = flag_named(self->command, typed);
    return *found ? E2B_OK : refuse_flag(self, typed);
}

/* `attached` is a value that came in the same word, or NULL. */
static e2b_status note_flag(cli *self, const cli_flag *flag, const char *attached, char ***words) {
    if (!flag->value && attached) {
        return CLI_MISUSE(self, "%s takes no value", flag->name);
    }
    const char *value = !flag->value ? "" : attached ? attached : (*words)[1];
    if (!value) {
        return CLI_MISUSE(self, "%s needs a value: %s", flag->name, flag->value);
    }
    *words += flag->value && !attached;
    self->given[self->given_count++] = (cli_given){flag, value};
    return E2B_OK;
}

static e2b_status take_long_flag(cli *self, char ***words) {
    const char *word = **words;
    int size = (int)strcspn(word, "=");
    const cli_flag *flag;
    E2B__TRY(find_flag(self, cli_format(self, "%.*s", size, word), &flag));
    return note_flag(self, flag, word[size] ? word + size + 1 : NULL, words);
}

/* As in -bu root, or -uroot. */
static e2b_status take_letters(cli *self, char ***words) {
    /* Or -user would quietly be the user "ser". */
    if (flag_named(self->command, cli_format(self, "-%s", **words))) {
        return refuse_flag(self, **words);
    }
    for (const char *letter = **words + 1; *letter; letter++) {
        const cli_flag *flag;
        E2B__TRY(find_flag(self, (char[]){'-', *letter, '\0'}, &flag));
        E2B__TRY(note_flag(self, flag, flag->value && letter[1] ? letter + 1 : NULL, words));
        if (flag->value) {
            break;
        }
    }
    return E2B_OK;
}

static e2b_status check_operands(cli *self) {
    const char *usage = self->command->operands;
    size_t most = 0;
    for (char **name = cli_split(self, usage ? usage : "", " "); *name; name++) {
        if (**name != '[' && self->operand_count <= most) {
            return CLI_MISUSE(self, "%.*s is missing", (int)strcspn(*name, "."), *name);
        }
        most = strstr(*name, "...") ? SIZE_MAX : most + 1;
    }
    return self->operand_count <= most
               ? E2B_OK
               : CLI_MISUSE(self, "there is one argument too many: %s", self->operands[most]);
}

static bool asks_for_help(const cli *self, const char *word, bool is_flag) {
    return is_flag ? strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0
                   : self->command->children && strcmp(word, "help") == 0;
}

static e2b_status take_word(cli *self, char ***words, bool *flags_ended) {
    const char *word = **words;
    bool is_flag = !*flags_ended && word[0] == '-' && word[1];
    if (is_flag && strcmp(word, "--") == 0) {
        *flags_ended = true;
    } else if (asks_for_help(self, word, is_flag)) {
        self->wants_help = true;
    } else if (is_flag) {
        return (word[1] == '-' ? take_long_flag : take_letters)(self, words);
    } else if (self->command->children) {
        E2B__TRY(descend(self, word));
        *flags_ended = self->command->takes_anything;
    } else {
        self->operands[self->operand_count++] = word;
        *flags_ended = *flags_ended || self->command->passes_rest_on;
    }
    return E2B_OK;
}

e2b_status cli_parse(cli *self, char **arguments) {
    size_t letters = 0;
    size_t count = 0;
    for (; arguments[count]; count++) {
        letters += arguments[count][0] == '-' ? strlen(arguments[count]) : 0;
    }
    self->command = &cli_root;
    self->path = cli_root.name;
    self->given = cli_array(self, letters, sizeof *self->given);
    self->operands = cli_array(self, count + 1, sizeof *self->operands);
    bool flags_ended = false;
    for (; *arguments; arguments++) {
        E2B__TRY(take_word(self, &arguments, &flags_ended));
    }
    return self->wants_help || self->command->takes_anything ? E2B_OK : check_operands(self);
}
