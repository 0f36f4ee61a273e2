/* A build's log as text. */
#include "base/fail.h"
#include "base/hand_over.h"
#include "base/utf8.h"
#include "codec/scalar_text.h"

#include <e2b/job.h>
#include <e2b/template.h>

enum {
    NANOSECONDS_PER_MILLISECOND = 1000000
};

/* Always with milliseconds, so that lines align. */
static void write_time(e2b__buffer *out, e2b_time time) {
    time = e2b__time_is_valid(time) ? time : (e2b_time){0};
    e2b__time_write(out, (e2b_time){.seconds = time.seconds});
    if (!out->failed) {
        e2b__buffer_truncate(out, out->size - strlen("Z"));
    }
    e2b__buffer_format(out, ".%03dZ", (int)(time.nanoseconds / NANOSECONDS_PER_MILLISECOND));
}

/* Tools colour their output and redraw their lines, so it is given as a terminal would show it. */
static e2b_status write_shown(e2b__buffer *out, const char *text, e2b_error *error) {
    char *shown;
    E2B__TRY(e2b_terminal_render((e2b_bytes){0}, (e2b_bytes){text, text ? strlen(text) : 0}, &shown,
                                 error));
    size_t size = strlen(shown);
    while (size > 0 && shown[size - 1] == '\n') {
        size--;
    }
    e2b__buffer_add(out, shown, size);
    e2b_free(shown);
    return E2B_OK;
}

static e2b_status write_entry(e2b__buffer *out, const e2b_api_build_log_entry *entry,
                              e2b_error *error) {
    if (!entry) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the entry is NULL");
    }
    e2b__buffer_add_char(out, '[');
    write_time(out, entry->timestamp);
    e2b__buffer_add_text(out, "] [");
    E2B__TRY(write_shown(out, entry->level_text, error));
    e2b__buffer_add_text(out, "] ");
    return write_shown(out, entry->message, error);
}

e2b_status e2b_template_log_text(const e2b_api_build_log_entry *entry, char **text,
                                 e2b_error *error) {
    e2b__buffer written = {0};
    return e2b__hand_over(write_entry(&written, entry, error), &written, text, error);
}

/* The enum's own order is not promised. A level that we do not know counts as "info". */
static int rank_of(e2b_api_log_level level) {
    switch (level) {
    case E2B_API_LOG_LEVEL_DEBUG:
        return 0;
    case E2B_API_LOG_LEVEL_WARN:
        return 2;
    case E2B_API_LOG_LEVEL_ERROR:
        return 3;
    default:
        return 1;
    }
}

void e2b_template_write_log(void *logger, const e2b_api_build_log_entry *entry) {
    const e2b_template_logger *self = logger;
    char *text;
    if (self && self->stream && entry && rank_of(entry->level) >= rank_of(self->min_level) &&
        e2b_template_log_text(entry, &text, NULL) == E2B_OK) {
        (void)fprintf(self->stream, "%s\n", text);
        (void)fflush(self->stream);
        e2b_free(text);
    }
}
