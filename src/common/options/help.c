#include "common/options/help.h"

enum {
    PAGE_WIDTH = 80,
    /* Where the descriptions begin. */
    COMMAND_MARGIN = 20,
    FLAG_MARGIN = 28,
    LEAST_GAP = 2
};

void opt_write_flag_usage(e2b__buffer *out, const opt_flag *flag) {
    if (flag->letter) {
        e2b__buffer_format(out, "-%c, ", flag->letter);
    }
    e2b__buffer_add_text(out, flag->name);
    if (flag->value) {
        e2b__buffer_format(out, " %s", flag->value);
    }
}

void opt_write_flag_help(e2b__buffer *out, const opt_flag *flag) {
    e2b__buffer_add_text(out, flag->help);
    if (flag->preset != 0) {
        e2b__buffer_format(out, ": %d by default", (int)flag->preset);
    }
    if (flag->needs) {
        e2b__buffer_format(out, "; needs %s", flag->needs);
    }
}

void opt_write_usage(e2b__buffer *out, const opt_place *place) {
    const opt_command *command = place->command;
    const char *group = command->run ? "[COMMAND]" : "COMMAND";
    const char *operands = command->children ? group : command->operands;
    bool has_options = false;
    opt_write_path(out, place, ' ');
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (opt_shows(place, flag) && flag->is_required) {
            e2b__buffer_format(out, " %s %s", flag->name, flag->value);
        } else if (opt_shows(place, flag)) {
            has_options = true;
        }
    }
    e2b__buffer_add_text(out, has_options ? " [OPTION]..." : "");
    if (operands) {
        e2b__buffer_format(out, " %s", operands);
    }
}

void opt_write_example(e2b__buffer *out, const opt_place *place) {
    opt_write_path(out, place, ' ');
    if (*place->command->example) {
        e2b__buffer_format(out, " %s", place->command->example);
    }
}

void opt_write_wrapped(e2b__buffer *out, const char *text, size_t margin) {
    size_t column = margin;
    for (const char *gap = ""; *text; gap = " ") {
        size_t size = strcspn(text, " ");
        if (*gap && column + 1 + size > PAGE_WIDTH) {
            e2b__buffer_format(out, "\n%*s", (int)margin, "");
            column = margin;
            gap = "";
        }
        e2b__buffer_format(out, "%s%.*s", gap, (int)size, text);
        column += strlen(gap) + size;
        text += size + strspn(text + size, " ");
    }
    e2b__buffer_add_char(out, '\n');
}

/* An entry is a name and then a description. This gives where its line starts. */
static size_t begin_entry(e2b__buffer *out) {
    size_t start = out->size;
    e2b__buffer_add_text(out, "  ");
    return start;
}

static void end_entry(e2b__buffer *out, size_t start, const char *description, size_t margin) {
    size_t column = out->size - start;
    bool fits = column + LEAST_GAP <= margin;
    e2b__buffer_format(out, "%s%*s", fits ? "" : "\n", (int)(fits ? margin - column : margin), "");
    opt_write_wrapped(out, description, margin);
}

static void write_term(e2b__buffer *out, opt_term term, size_t margin) {
    size_t start = begin_entry(out);
    e2b__buffer_add_text(out, term.name);
    end_entry(out, start, term.help, margin);
}

static void write_terms(e2b__buffer *out, const opt_term *terms) {
    for (const opt_term *term = terms; term->name; term++) {
        write_term(out, *term, COMMAND_MARGIN);
    }
}

static void write_commands(e2b__buffer *out, const opt_command *group) {
    e2b__buffer_add_text(out, "\nCommands:\n");
    for (const opt_command *child = group->children; child->name; child++) {
        if (child->summary) {
            size_t start = begin_entry(out);
            e2b__buffer_add_text(out, child->name);
            if (child->alias) {
                e2b__buffer_format(out, ", %s", child->alias);
            }
            end_entry(out, start, child->summary, COMMAND_MARGIN);
        }
    }
}

static void write_flag(e2b__buffer *out, const opt_flag *flag) {
    e2b__buffer help = {0};
    opt_write_flag_help(&help, flag);
    if (flag->heading) {
        e2b__buffer_format(out, "\n%s:\n", flag->heading);
    }
    size_t start = begin_entry(out);
    opt_write_flag_usage(out, flag);
    end_entry(out, start, e2b__buffer_text(&help), FLAG_MARGIN);
    out->failed = out->failed || help.failed;
    e2b__buffer_release(&help);
}

static void write_flags(e2b__buffer *out, const opt_place *place) {
    e2b__buffer_add_text(out, "\nOptions:\n");
    write_term(out, (opt_term){"-h, --help", "print this"}, FLAG_MARGIN);
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (opt_shows(place, flag)) {
            write_flag(out, flag);
        }
    }
}

void opt_write_help(e2b__buffer *out, const opt_place *place) {
    const opt_command *command = place->command;
    e2b__buffer_add_text(out, "Usage: ");
    opt_write_usage(out, place);
    e2b__buffer_format(out, "\n%s.\n",
                       command->summary ? command->summary
                                        : "This is kept so that older scripts get an answer");
    if (command->details) {
        e2b__buffer_add_char(out, '\n');
        opt_write_wrapped(out, command->details, 0);
    }
    if (command->children) {
        write_commands(out, command);
    }
    write_flags(out, place);
    if (!place->parent) {
        e2b__buffer_add_text(out, "\nEnvironment:\n");
        write_terms(out, opt_shared_variables);
        write_terms(out, place->program->variables);
    }
    if (command->example) {
        e2b__buffer_add_text(out, "\nExample:\n  ");
        opt_write_example(out, place);
        e2b__buffer_add_char(out, '\n');
    }
}
