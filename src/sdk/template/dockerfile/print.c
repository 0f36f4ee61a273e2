/* A definition as a Dockerfile that means the same, to Docker and to our own reader. */
#include "base/fail.h"
#include "base/hand_over.h"
#include "base/utf8.h"
#include "codec/json_write.h"
#include "sdk/template/step.h"

#include <inttypes.h>

#define BLANKS " \t"
#define LINE_BREAKS "\r\n"
/* What has to be escaped within double quotes: in a name, and in a value whose variables count. */
#define SPECIAL_IN_NAME "\"\\$"
#define SPECIAL_IN_VALUE "\"\\"

typedef struct printer {
    e2b__buffer out;
    e2b__arena arena;
    /* The user that the steps so far have chosen, and the one that the latest USER names. */
    const char *chosen_user;
    const char *written_user;
    bool has_line_break;
    bool has_stray_bytes;
} printer;

static const char *checked(printer *self, const char *text) {
    self->has_stray_bytes |= !e2b__utf8_is_valid(text, strlen(text));
    return text;
}

static void add_escaped(e2b__buffer *out, const char *text, const char *special) {
    for (; *text; text++) {
        e2b__buffer_add_text(out, strchr(special, *text) ? "\\" : "");
        e2b__buffer_add_char(out, *text);
    }
}

static void add_word(printer *self, const char *before, const char *word, const char *special) {
    const char *quote = !*word || strpbrk(word, special) || strpbrk(word, BLANKS "'") ? "\"" : "";
    self->has_line_break |= strpbrk(word, LINE_BREAKS) != NULL;
    e2b__buffer_format(&self->out, "%s%s", before, quote);
    add_escaped(&self->out, checked(self, word), special);
    e2b__buffer_add_text(&self->out, quote);
}

static void add_json(printer *self, e2b_string_list words) {
    e2b__buffer json = {0};
    e2b__json_open(&json, '[');
    for (size_t i = 0; i < words.count; i++) {
        e2b__json_string(&json, checked(self, words.items[i]));
    }
    e2b__json_close(&json, ']');
    self->out.failed |= json.failed;
    e2b__buffer_format(&self->out, " %s", e2b__buffer_text(&json));
    e2b__buffer_release(&json);
}

/* Whether a Dockerfile would find a flag, JSON, a heredoc or another line in it. */
static bool would_be_misread(const char *line) {
    const char *start = line + strspn(line, BLANKS);
    size_t size = strlen(start);
    while (size > 0 && strchr(BLANKS, start[size - 1])) {
        size--;
    }
    return size == 0 || start[size - 1] == '\\' || *start == '-' || strpbrk(line, LINE_BREAKS) ||
           strstr(line, "<<") || (*start == '[' && start[size - 1] == ']');
}

static void add_command(printer *self, const char *keyword, const char *line) {
    e2b__buffer_add_text(&self->out, keyword);
    if (would_be_misread(line)) {
        add_json(self, (e2b_string_list)E2B_STRINGS("/bin/bash", "-c", line));
    } else {
        e2b__buffer_format(&self->out, " %s", checked(self, line));
    }
}

static void become(printer *self, const char *user) {
    if (strcmp(self->written_user, user) != 0) {
        add_word(self, "USER ", user, SPECIAL_IN_NAME);
        e2b__buffer_add_char(&self->out, '\n');
        self->written_user = user;
    }
}

/* Even in JSON, each path is then read as a shell would read a word. */
static const char *escape_path(printer *self, const char *path) {
    e2b__buffer text = {0};
    add_escaped(&text, path, SPECIAL_IN_NAME "'");
    const char *escaped = e2b__arena_take(&self->arena, &text);
    self->out.failed |= !escaped;
    return escaped ? escaped : "";
}

static bool is_plain_path(const char *path) {
    return !strpbrk(path, SPECIAL_IN_NAME BLANKS LINE_BREAKS "'<") && !strchr("-[", *path);
}

static void add_copy(printer *self, const e2b_template_step *step) {
    e2b__buffer_add_text(&self->out, "COPY");
    if (e2b__text_is_set(step->user)) {
        add_word(self, " --chown=", step->user, SPECIAL_IN_NAME);
    }
    if (step->mode.present || step->mode.value > 0) {
        e2b__buffer_format(&self->out, " --chmod=%04" PRIo32, step->mode.value);
    }
    if (is_plain_path(step->copy) && is_plain_path(step->to)) {
        e2b__buffer_format(&self->out, " %s %s", checked(self, step->copy),
                           checked(self, step->to));
    } else {
        add_json(self, (e2b_string_list)E2B_STRINGS(escape_path(self, step->copy),
                                                    escape_path(self, step->to)));
    }
}

static void add_step(printer *self, const e2b_template_step *step) {
    if (step->run) {
        become(self, e2b__text_is_set(step->user) ? step->user : self->chosen_user);
        add_command(self, "RUN", step->run);
    } else if (step->copy) {
        add_copy(self, step);
    } else if (step->workdir) {
        become(self, self->chosen_user);
        add_word(self, "WORKDIR ", step->workdir, SPECIAL_IN_NAME);
    } else if (step->envs.count == 0) {
        add_word(self, "USER ", step->user, SPECIAL_IN_NAME);
        self->chosen_user = self->written_user = step->user;
    }
    for (size_t i = 0; i < step->envs.count; i++) {
        add_word(self, i == 0 ? "ENV " : " ", step->envs.items[i].key, SPECIAL_IN_NAME);
        add_word(self, "=", step->envs.items[i].value, SPECIAL_IN_VALUE);
    }
    e2b__buffer_add_char(&self->out, '\n');
}

static e2b_status check_texts(const printer *self, e2b_error *error) {
    if (self->has_stray_bytes) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "a name or a line is not UTF-8");
    }
    return self->has_line_break
               ? E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                           "a line break in a name or a value is unsupported in a Dockerfile")
               : E2B_OK;
}

static e2b_status add_steps(printer *self, const e2b_template *definition, e2b_error *error) {
    for (size_t i = 0; i < definition->steps.count; i++) {
        e2b_template_step step;
        e2b_status status = e2b__step_simplify(definition, i, &self->arena, &step, error);
        if (status == E2B_OK) {
            add_step(self, &step);
            status = check_texts(self, error);
        }
        if (status != E2B_OK) {
            return E2B__FAIL(error, status, "step %zu: %s", i + 1, error->message);
        }
    }
    return E2B_OK;
}

static e2b_status add_all(printer *self, const e2b_template *definition, e2b_error *error) {
    E2B__TRY(e2b__template_check(definition, error));
    if (e2b__text_is_set(definition->from_template)) {
        return E2B__FAIL(
            error, E2B_ERROR_UNSUPPORTED,
            "from_template is unsupported in a Dockerfile, which starts from an image");
    }
    add_word(self, "FROM ",
             e2b__text_is_set(definition->from_image) ? definition->from_image : E2B_IMAGE_BASE,
             SPECIAL_IN_NAME);
    e2b__buffer_add_char(&self->out, '\n');
    E2B__TRY(check_texts(self, error));
    E2B__TRY(add_steps(self, definition, error));
    become(self, self->chosen_user);
    if (e2b__text_is_set(definition->start_command)) {
        add_command(self, "ENTRYPOINT", definition->start_command);
        e2b__buffer_add_char(&self->out, '\n');
    }
    return check_texts(self, error);
}

e2b_status e2b_template_to_dockerfile(const e2b_template *definition, char **text,
                                      e2b_error *error) {
    e2b_error unwanted;
    printer self = {.chosen_user = "root", .written_user = "root"};
    e2b_status status = add_all(&self, definition, error ? error : &unwanted);
    e2b__arena_release(&self.arena);
    return e2b__hand_over(status, &self.out, text, error);
}
