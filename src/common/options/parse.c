#include "common/options/parse.h"

#include "base/utf8.h"
#include "common/options/suggest.h"

typedef struct parser {
    opt_line *line;
    char **words; /* From the one at hand on. */
    bool is_flat;
    bool flags_ended;
    e2b__arena *arena;
    e2b_error *error;
} parser;

static const opt_command *child_named(const opt_command *group, const char *word) {
    for (const opt_command *child = group->children; child && child->name; child++) {
        if (strcmp(word, child->name) == 0 || (child->alias && strcmp(word, child->alias) == 0)) {
            return child;
        }
    }
    return NULL;
}

/* For a line with no command, or with a word that must not be repeated. `best` may be NULL. */
static e2b_status list_commands(const parser *self, const char *best) {
    e2b__buffer names = {0};
    for (const opt_command *child = self->line->place.command->children; child->name; child++) {
        if (child->summary) {
            e2b__buffer_format(&names, "%s%s", names.size > 0 ? ", " : "", child->name);
        }
    }
    if (best) {
        e2b__buffer_format(&names, "; did you mean %s?", best);
    }
    const char *text = e2b__arena_take(self->arena, &names);
    return text ? OPT_MISUSE(self->error, "the commands are %s", text)
                : E2B__FAIL_MEMORY(self->error);
}

/* It is a misspelling, a command whose group was left out, or one that came too late. */
static e2b_status refuse_command(const parser *self, const char *word) {
    const opt_place *place = &self->line->place;
    opt_guess guess = {.typed = word};
    if (child_named(place->command, word)) {
        return OPT_MISUSE(self->error, "%s must come before any option", word);
    }
    for (const opt_command *child = place->command->children; child->name; child++) {
        const opt_command *inner = child_named(child, word);
        if (inner) {
            return OPT_MISUSE(self->error, "there is no command %s; did you mean %s %s?", word,
                              child->name, inner->name);
        }
        if (child->summary) {
            opt_guess_consider(&guess, child->name);
        }
    }
    return place->program->hides_operands ? list_commands(self, guess.best)
                                          : opt_guess_fail(&guess, "command", self->error);
}

static e2b_status descend(parser *self, const opt_command *child) {
    opt_line *line = self->line;
    opt_place *group = e2b__arena_alloc(self->arena, sizeof *group);
    if (!group) {
        return E2B__FAIL_MEMORY(self->error);
    }
    *group = line->place;
    line->place = opt_enter(group, child);
    e2b__buffer text = {0};
    opt_write_path(&text, &line->place, ' ');
    const char *path = e2b__arena_take(self->arena, &text);
    line->path = path ? path : line->path;
    self->flags_ended = child->takes_anything;
    return path ? E2B_OK : E2B__FAIL_MEMORY(self->error);
}

/* `name` is a letter, or a long name. Neither has its dashes. */
static const opt_flag *flag_named(const parser *self, const char *name, bool is_long) {
    for (const opt_flag *flag = self->line->place.flags; flag->name; flag++) {
        if (is_long ? strcmp(name, flag->name + strlen("--")) == 0
                    : name[0] && name[0] == flag->letter && !name[1]) {
            return flag;
        }
    }
    return NULL;
}

/* In a flat line, a wrong command is put up with until it is clear that no help is wanted. */
static bool has_wrong_command(const opt_line *line) {
    return line->place.command->children && line->operand_count > 0;
}

static e2b_status refuse_flag(const parser *self, const char *typed) {
    if (has_wrong_command(self->line)) {
        return refuse_command(self, self->line->operands[0]);
    }
    opt_guess guess = {.typed = typed};
    for (const opt_flag *flag = self->line->place.flags; flag->name; flag++) {
        if (opt_shows(&self->line->place, flag)) {
            opt_guess_consider(&guess, flag->name);
        }
    }
    opt_guess_consider(&guess, "--help");
    return opt_guess_fail(&guess, "option", self->error);
}

static e2b_status find_flag(const parser *self, const char *typed, const opt_flag **found) {
    bool is_long = typed[1] == '-';
    *found = flag_named(self, typed + 1 + is_long, is_long);
    return *found ? E2B_OK : refuse_flag(self, typed);
}

/* `attached` is a value that came in the same word, or NULL. */
static e2b_status note_flag(parser *self, const opt_flag *flag, const char *attached) {
    if (!flag->value && attached) {
        return OPT_MISUSE(self->error, "%s takes no value", flag->name);
    }
    const char *value = !flag->value ? "" : attached ? attached : self->words[1];
    if (!value) {
        return OPT_MISUSE(self->error, "%s needs a value: %s", flag->name, flag->value);
    }
    self->words += flag->value && !attached;
    self->line->given[self->line->given_count++] = (opt_given){flag, value};
    return E2B_OK;
}

/* Errors have only the name, since the value may be a secret. */
static e2b_status take_flag(parser *self, const char *word) {
    size_t size = strcspn(word, "=");
    const char *name = e2b__arena_copy(self->arena, word, size);
    const opt_flag *flag;
    E2B__TRY(name ? find_flag(self, name, &flag) : E2B__FAIL_MEMORY(self->error));
    return note_flag(self, flag, word[size] ? word + size + 1 : NULL);
}

/* As in -bu root, or -uroot. */
static e2b_status take_letters(parser *self, const char *word) {
    /* Or -user would quietly be the user "ser". */
    if (flag_named(self, word + 1, true)) {
        return refuse_flag(self, word);
    }
    for (const char *letter = word + 1; *letter; letter++) {
        const opt_flag *flag;
        E2B__TRY(find_flag(self, (char[]){'-', *letter, '\0'}, &flag));
        E2B__TRY(note_flag(self, flag, flag->value && letter[1] ? letter + 1 : NULL));
        if (flag->value) {
            break;
        }
    }
    return E2B_OK;
}

static e2b_status take_name_or_operand(parser *self, const char *word) {
    opt_line *line = self->line;
    const opt_command *command = line->place.command;
    const opt_command *child = line->operand_count == 0 ? child_named(command, word) : NULL;
    bool is_late =
        self->is_flat && child && child->flags && (line->given_count > 0 || line->wants_help);
    if (child && !is_late) {
        return descend(self, child);
    }
    if (command->children && !self->is_flat) {
        return refuse_command(self, word);
    }
    line->operands[line->operand_count++] = word;
    self->flags_ended = self->flags_ended || command->passes_rest_on;
    return E2B_OK;
}

static bool asks_for_help(const parser *self, const char *word, bool is_flag) {
    return is_flag
               ? strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0
               : !self->is_flat && self->line->place.command->children && strcmp(word, "help") == 0;
}

static e2b_status take_word(parser *self, const char *word) {
    bool is_flag = !self->flags_ended && word[0] == '-' && word[1];
    if (is_flag && !self->is_flat && strcmp(word, "--") == 0) {
        self->flags_ended = true;
    } else if (asks_for_help(self, word, is_flag)) {
        self->line->wants_help = true;
    } else if (is_flag) {
        return (word[1] == '-' || self->is_flat ? take_flag : take_letters)(self, word);
    } else {
        return take_name_or_operand(self, word);
    }
    return E2B_OK;
}

static e2b_status refuse_operand(const parser *self, const char *word) {
    const opt_place *place = &self->line->place;
    const char *advice = place->command->if_too_many;
    bool hides = place->program->hides_operands || place->command->hides_operands;
    return OPT_MISUSE(self->error, "there is one argument too many%s%s%s%s", hides ? "" : ": ",
                      hides ? "" : word, advice ? "; " : "", advice ? advice : "");
}

static e2b_status check_operands(const parser *self) {
    const opt_line *line = self->line;
    size_t most = 0;
    for (const char *name = line->place.command->operands; name && *name;) {
        size_t size = strcspn(name, " ");
        size_t stem = strcspn(name, ". ");
        if (name[size - 1] != ']' && line->operand_count <= most) {
            return OPT_MISUSE(self->error, "%s%.*s is missing",
                              memchr(name, '|', stem) ? "one of " : "", (int)stem, name);
        }
        most = stem < size ? SIZE_MAX : most + 1;
        name += size + (name[size] != '\0');
    }
    return line->operand_count <= most ? E2B_OK : refuse_operand(self, line->operands[most]);
}

static e2b_status check_flags(const parser *self) {
    const opt_line *line = self->line;
    for (const opt_flag *flag = line->place.flags; flag->name; flag++) {
        const char *value = opt_value(line, flag->name);
        bool is_taken = opt_takes(&line->place, flag);
        if (value && !is_taken) {
            return OPT_MISUSE(self->error, "%s does not take %s", line->place.command->name,
                              flag->name);
        }
        if (is_taken && flag->is_required && !e2b__text_is_set(value)) {
            return OPT_MISUSE(self->error, "%s %s is missing", flag->name, flag->value);
        }
    }
    return E2B_OK;
}

static e2b_status check_line(const parser *self) {
    const opt_line *line = self->line;
    const opt_command *command = line->place.command;
    if (line->wants_help || command->takes_anything ||
        (self->is_flat && opt_value(line, "--version"))) {
        return E2B_OK;
    }
    if (has_wrong_command(line)) {
        return refuse_command(self, line->operands[0]);
    }
    if (self->is_flat && command->children && !command->run) {
        return list_commands(self, NULL);
    }
    E2B__TRY(check_operands(self));
    return check_flags(self);
}

e2b_status opt_parse(opt_line *line, const opt_program *program, char **arguments,
                     e2b__arena *arena, e2b_error *error) {
    size_t letters = 0;
    size_t count = 0;
    for (; arguments[count]; count++) {
        letters += arguments[count][0] == '-' ? strlen(arguments[count]) : 0;
    }
    *line = (opt_line){.place = opt_root(program),
                       .path = program->root.name,
                       .given = e2b__arena_array(arena, letters, sizeof *line->given),
                       .operands = e2b__arena_array(arena, count + 1, sizeof *line->operands)};
    if (!line->given || !line->operands) {
        return E2B__FAIL_MEMORY(error);
    }
    parser self = {line, arguments, program->grammar == OPT_FLAT, .arena = arena, .error = error};
    for (; *self.words; self.words++) {
        E2B__TRY(take_word(&self, *self.words));
    }
    return check_line(&self);
}
