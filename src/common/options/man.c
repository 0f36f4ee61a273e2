/* `man`: a page for the program, and one for each of its commands. */
#include "common/options/help.h"

#include <e2b/base.h>

#include <stdio.h>

typedef struct page {
    e2b__buffer *roff;
    e2b__buffer text; /* The line that is being put together. */
} page;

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
static void put(page *self, const char *requests, const char *text) {
    e2b__buffer_format(self->roff, "%s\\&", requests);
    for (; *text; text++) {
        const char *escape = escape_of(*text);
        e2b__buffer_add_text(self->roff, escape ? escape : (char[]){*text, '\0'});
    }
    e2b__buffer_add_char(self->roff, '\n');
}

/* The same with the page's own line, which is then empty again. */
static void put_line(page *self, const char *requests) {
    put(self, requests, e2b__buffer_text(&self->text));
    self->roff->failed = self->roff->failed || self->text.failed;
    e2b__buffer_release(&self->text);
}

/* `above` is the command before it on the page that has the same table of flags, or NULL. */
static bool is_described(const opt_place *above, const opt_flag *flag) {
    return above && opt_shows(above, flag);
}

static void put_flags(page *self, const opt_place *place, const opt_place *above) {
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (!opt_shows(place, flag) || is_described(above, flag)) {
            continue;
        }
        if (flag->heading) {
            put(self, ".PP\n.I\n", flag->heading);
        }
        opt_write_flag_usage(&self->text, flag);
        put_line(self, ".TP\n.B\n");
        opt_write_flag_help(&self->text, flag);
        put_line(self, "");
    }
}

static void put_names_of_described(page *self, const opt_place *place, const opt_place *above) {
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (opt_shows(place, flag) && is_described(above, flag)) {
            e2b__buffer_format(&self->text, "%s %s",
                               self->text.size > 0 ? "," : "Options:", flag->name);
        }
    }
    if (self->text.size > 0) {
        put_line(self, ".PP\n");
    }
}

static void put_command(page *self, const opt_place *place, const opt_place *above) {
    const opt_command *command = place->command;
    opt_write_usage(&self->text, place);
    put_line(self, ".SS\n");
    e2b__buffer_format(&self->text, "%s.", command->summary);
    if (command->alias) {
        e2b__buffer_format(&self->text, " Short for %s: %s.", command->name, command->alias);
    }
    put_line(self, "");
    if (command->details) {
        put(self, ".PP\n", command->details);
    }
    put_names_of_described(self, place, above);
    put_flags(self, place, above);
    opt_write_example(&self->text, place);
    put_line(self, ".PP\nExample:\n.EX\n");
    e2b__buffer_add_text(self->roff, ".EE\n");
    for (const opt_command *child = command->children; child && child->name; child++) {
        opt_place inner = opt_enter(place, child);
        if (child->summary) {
            put_command(self, &inner, inner.flags == place->flags ? place : NULL);
        }
    }
}

static void put_terms(page *self, const opt_term *terms) {
    for (const opt_term *term = terms; term->name; term++) {
        put(self, ".TP\n.B\n", term->name);
        put(self, "", term->help);
    }
}

static void write_page(e2b__buffer *out, const opt_place *place) {
    const opt_program *program = place->program;
    page self = {.roff = out};
    e2b__buffer_add_text(out, ".TH ");
    opt_write_path(out, place, '-');
    e2b__buffer_add_text(out, " 1 \"\" \"e2b-c " E2B_VERSION "\"\n.nh\n.ad l\n.SH NAME\n");
    opt_write_path(out, place, '-');
    e2b__buffer_format(out, " \\- %s\n", place->command->summary);
    opt_write_usage(&self.text, place);
    put_line(&self, ".SH SYNOPSIS\n");
    e2b__buffer_add_text(out, ".SH COMMANDS\n");
    put_command(&self, place, NULL);
    e2b__buffer_add_text(out, ".SH ENVIRONMENT\n");
    put_terms(&self, opt_shared_variables);
    put_terms(&self, program->variables);
    if (program->files) {
        e2b__buffer_add_text(out, ".SH FILES\n");
        put_terms(&self, program->files);
    }
    put(&self, ".SH EXIT STATUS\n", program->exit_status);
    e2b__buffer_add_text(out, ".SH SEE ALSO\n");
    if (place->parent) {
        e2b__buffer_format(out, ".BR %s (1).\n", program->root.name);
    }
    put(&self, "", "The manual is in share/doc/e2b, under the installation's prefix.");
}

static e2b_status save(const char *path, const e2b__buffer *roff, e2b_error *error) {
    static const char action[] = "write a man page in that directory";
    FILE *file = fopen(path, "wb");
    if (!file) {
        return E2B__FAIL_ERRNO(error, action);
    }
    bool is_written = fputs(roff->data, file) >= 0;
    return fclose(file) == 0 && is_written ? E2B_OK : E2B__FAIL_ERRNO(error, action);
}

static e2b_status save_page(const char *directory, const opt_place *place, e2b_error *error) {
    e2b__buffer path = {0};
    e2b__buffer roff = {0};
    e2b__buffer_format(&path, "%s/", directory);
    opt_write_path(&path, place, '-');
    e2b__buffer_add_text(&path, ".1");
    write_page(&roff, place);
    e2b_status status =
        path.failed || roff.failed ? E2B__FAIL_MEMORY(error) : save(path.data, &roff, error);
    e2b__buffer_release(&path);
    e2b__buffer_release(&roff);
    return status;
}

e2b_status opt_man(const opt_line *line, e2b__buffer *out, e2b_error *error) {
    opt_place root = opt_root(line->place.program);
    if (line->operand_count == 0) {
        write_page(out, &root);
        return E2B_OK;
    }
    for (const opt_command *child = root.command->children; child->name; child++) {
        opt_place place = opt_enter(&root, child);
        E2B__TRY(child->summary ? save_page(line->operands[0], &place, error) : E2B_OK);
    }
    return save_page(line->operands[0], &root, error);
}
