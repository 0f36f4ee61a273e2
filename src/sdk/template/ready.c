#include "sdk/template/ready.h"

#include "base/fail.h"
#include "base/hand_over.h"
#include "base/shell_word.h"
#include "base/utf8.h"
#include "sdk/template/step.h"
#include "sdk/template/step_lines.h"

#include <inttypes.h>

enum {
    DEFAULT_URL_STATUS = 200,
    DEFAULT_DELAY_SECONDS = 20
};

static e2b__buffer *next_check(e2b__buffer *line) {
    e2b__buffer_add_text(line, line->size > 0 ? " && " : "");
    return line;
}

static void add_check(e2b__buffer *line, const char *before, const char *word, const char *after) {
    if (e2b__text_is_set(word)) {
        e2b__buffer_add_text(next_check(line), before);
        e2b__shell_word_write(line, word);
        e2b__buffer_add_text(line, after);
    }
}

static void add_checks(e2b__buffer *line, const e2b_template_ready *ready) {
    if (ready->port > 0) {
        e2b__buffer_format(next_check(line), "[ -n \"$(ss -Htuln sport = :%" PRId32 ")\" ]",
                           ready->port);
    }
    if (e2b__text_is_set(ready->url)) {
        add_check(line, "curl -s -o /dev/null -w \"%{http_code}\" ", ready->url, "");
        e2b__buffer_format(line, " | grep -q \"%" PRId32 "\"",
                           ready->url_status > 0 ? ready->url_status : DEFAULT_URL_STATUS);
    }
    add_check(line, "[ -f ", ready->file, " ]");
    add_check(line, "pgrep ", ready->process, " > /dev/null");
    if (e2b__text_is_set(ready->command)) {
        /* Among others it is set apart, or its own ; or # would undo them. */
        bool is_alone = line->size == 0 && ready->delay_seconds == 0;
        e2b__buffer_format(next_check(line), is_alone ? "%s" : "( %s\n)", ready->command);
    }
    if (ready->delay_seconds > 0) {
        e2b__buffer_format(next_check(line), "sleep %" PRId32, ready->delay_seconds);
    }
}

e2b_status e2b__ready_write(e2b__buffer *line, const e2b_template *definition, e2b_error *error) {
    const e2b_template_ready *ready = &definition->ready;
    if (ready->port < 0 || ready->port > UINT16_MAX || ready->url_status < 0 ||
        ready->delay_seconds < 0) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "ready: a port must be up to 65535, and no number may be negative");
    }
    if (e2b__text_is_set(definition->dev_container_start)) {
        add_checks(line, &(e2b_template_ready){.file = E2B__DEV_CONTAINER_UP});
    }
    add_checks(line, ready);
    if (line->size == 0 && e2b__text_is_set(definition->start_command)) {
        add_checks(line, &(e2b_template_ready){.delay_seconds = DEFAULT_DELAY_SECONDS});
    }
    return E2B_OK;
}

e2b_status e2b_template_ready_command(const e2b_template *definition, char **line,
                                      e2b_error *error) {
    e2b__buffer text = {0};
    e2b_status status = e2b__template_check(definition, error);
    return e2b__hand_over(status == E2B_OK ? e2b__ready_write(&text, definition, error) : status,
                          &text, line, error);
}
