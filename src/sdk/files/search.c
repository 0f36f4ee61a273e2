/* Searching files by pattern and by name. A pattern runs in the sandbox, and never on the loop. */
#include <e2b/text.h>

#include "base/excerpt.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "sdk/files/glob.h"
#include "sdk/files/inspect.h"
#include "sdk/files/place.h"
#include "sdk/task/export.h"
#include "sdk/task/slice.h"

#include <inttypes.h>
#include <string.h>

extern const char e2b__guest_search[];

/* What makes every version of git read a pattern alike: \w and \b know all letters, $ matches
 * before CRLF, and a character outside ASCII, even in a comment, makes an older git take UTF-8. */
#define DIALECT "(*UCP)(*ANYCRLF)(?#\xC3\xA9)"
#define AFTER_ANY_BOM "^(?:" E2B__BOM ")?"

enum {
    DEFAULT_LIMIT = 100,
    DEFAULT_SIZE = 1024 * 1024,
    DEFAULT_TIMEOUT_MS = 30000,
    LONGEST_PATTERN = 16 * 1024
};

typedef struct searcher {
    e2b__task task;
    e2b_file_search_options options;
    const char *arguments[10];

    /* What each name is under. It may be empty. */
    const char *top;
    e2b_bytes left;
    e2b__buffer rows;
    e2b_file_search_row last;
    const char *last_name;
    bool is_through;
} searcher;

static void release(e2b__task *task) {
    e2b__buffer_release(&((searcher *)task)->rows);
}

static e2b_status refuse(searcher *self, const char *field, const char *fault) {
    return E2B__FAIL_AT(&self->task.error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = field},
                        "%s", fault);
}

static e2b_status settle_options(searcher *self) {
    e2b_file_search_options *options = &self->options;
    options->limit = options->limit > 0 ? options->limit : DEFAULT_LIMIT;
    options->max_size = options->max_size > 0 ? options->max_size : DEFAULT_SIZE;
    options->timeout_ms = options->timeout_ms != 0 ? options->timeout_ms : DEFAULT_TIMEOUT_MS;
    if (options->context_lines > E2B_TEXT_MAX_CONTEXT_LINES) {
        return refuse(self, "context_lines", "is higher than E2B_TEXT_MAX_CONTEXT_LINES");
    }
    if (options->max_size > E2B_TEXT_MAX_SIZE) {
        return refuse(self, "max_size", "is higher than E2B_TEXT_MAX_SIZE");
    }
    return options->timeout_ms < 0 ? refuse(self, "timeout_ms", "must not be negative") : E2B_OK;
}

static e2b_status translate_pattern(searcher *self, const char **translated) {
    const char *pattern = self->options.pattern;
    size_t size = strlen(pattern);
    if (size > LONGEST_PATTERN || !e2b__utf8_is_valid(pattern, size)) {
        return refuse(self, "pattern", "must be UTF-8 with no NUL, of at most 16384 bytes");
    }
    if (strchr(pattern, '\n')) {
        return refuse(self, "pattern", "has a line break, but a match lies within one line");
    }
    bool is_anchored = *pattern == '^' && !strchr("*+?{", pattern[1]);
    *translated = size == 0
                      ? ""
                      : e2b__task_format(&self->task, DIALECT "%s%s",
                                         is_anchored ? AFTER_ANY_BOM : "", pattern + is_anchored);
    return E2B_OK;
}

static e2b_status translate_glob(searcher *self, const char **translated) {
    const char *glob = self->options.glob;
    e2b__buffer expression = {0};
    const char *fault = !e2b__utf8_is_valid(glob, strlen(glob)) ? "must be UTF-8 with no NUL"
                        : *glob ? e2b__glob_translate(&expression, glob + (*glob == '!'))
                                : NULL;
    *translated = e2b__task_take(&self->task, &expression);
    return fault ? refuse(self, "glob", fault) : E2B_OK;
}

static e2b_status run_script(searcher *self) {
    e2b__task *task = &self->task;
    const e2b_file_search_options *options = &self->options;
    const char **arguments = self->arguments;
    e2b__place place = {NULL, ""};
    E2B__TRY(settle_options(self));
    E2B__TRY(*options->path ? e2b__place_of(task, options->path, &place) : E2B_OK);
    arguments[0] = e2b__script_seconds(task, options->timeout_ms);
    arguments[1] = place.path;
    E2B__TRY(translate_glob(self, &arguments[2]));
    arguments[3] = *options->glob == '!' ? "negated" : "";
    E2B__TRY(translate_pattern(self, &arguments[4]));
    arguments[5] = options->ignore_case ? "caseless" : "";
    arguments[6] = e2b__task_format(task, "%" PRIu32, options->context_lines);
    arguments[7] = e2b__task_format(task, "%" PRIu32, options->limit);
    arguments[8] = e2b__task_format(task, "%zu", options->max_size);
    return e2b__inspect(
        task, &(e2b__inspection){e2b__guest_search, arguments, place.start, options->user,
                                 *options->path ? options->path : ".", options->timeout_ms});
}

/* git repeats the pattern, with our additions, before it gives the reason. */
static e2b_status explain_complaint(searcher *self, const char *complaint) {
    const char *said = strstr(complaint, DIALECT);
    const char *reason = NULL;
    for (const char *at = said; at && (at = strstr(at, "': ")); at++) {
        reason = at + strlen("': ");
    }
    if (reason) {
        int size = (int)strcspn(reason, "\n");
        return refuse(
            self, "pattern",
            e2b__task_format(&self->task, "is not a regular expression: %.*s", size, reason));
    }
    if (strstr(complaint, "pcre2_match failed") || strstr(complaint, "pcre2_jit_match failed")) {
        return refuse(self, "pattern", "backtracks too much on some line, so make it simpler");
    }
    e2b_status kind = strstr(complaint, "USE_LIBPCRE") ? E2B_ERROR_UNSUPPORTED : E2B_ERROR_SERVER;
    return E2B__FAIL(&self->task.error, kind, "git grep failed in the sandbox: %s", complaint);
}

static e2b_status begin_rows(searcher *self) {
    e2b__task *task = &self->task;
    const e2b__findings *findings = task->reply;
    e2b_file_search_result result = {0};
    if (findings->complaint) {
        return explain_complaint(self, findings->complaint);
    }
    self->top = *self->options.path || !findings->start ? self->options.path : findings->start;
    while (strncmp(self->top, "./", 2) == 0 && !strchr("/~", self->top[2])) {
        self->top += 2;
    }
    self->top = strcmp(self->top, ".") == 0 || strcmp(self->top, "./") == 0 ? "" : self->top;
    self->left = findings->fields;
    E2B__TRY(e2b__take_number(&self->left, &result.total, &task->error));
    self->is_through = self->left.size == 0;
    return e2b__task_give(task, &result, sizeof result);
}

static const char *path_of(searcher *self, const char *name) {
    if (e2b__text_equals(name, self->last_name)) {
        return self->last.path;
    }
    size_t size = strlen(self->top);
    e2b__buffer path = {0};
    /* A name that begins with ~ must not read as the home. */
    const char *joint = size == 0                             ? (*name == '~' ? "./" : "")
                        : *name && self->top[size - 1] != '/' ? "/"
                                                              : "";
    e2b__buffer_format(&path, "%s%s%s", self->top, joint, name);
    self->last_name = name;
    return e2b__arena_take(e2b__owner_arena(self->task.result), &path);
}

static void trim_text(e2b_file_search_row *row) {
    if (!row->is_cut && row->text.size > 0 && row->text.data[row->text.size - 1] == '\r') {
        row->text.size--;
    }
    if (row->line == 1 && row->skipped == 0) {
        e2b_bytes text = e2b__without_bom(row->text);
        size_t mark = row->text.size - text.size;
        row->column -= row->column > mark ? mark : 0;
        row->text = text;
    }
}

static e2b_status take_row(e2b__task *task) {
    searcher *self = (searcher *)task;
    e2b_file_search_row row = {0};
    e2b_bytes name;
    uint64_t is_cut;
    E2B__TRY(e2b__take_field(&self->left, &name, &task->error));
    E2B__TRY(e2b__take_number(&self->left, &row.line, &task->error));
    E2B__TRY(e2b__take_number(&self->left, &row.column, &task->error));
    E2B__TRY(e2b__take_number(&self->left, &row.skipped, &task->error));
    E2B__TRY(e2b__take_number(&self->left, &is_cut, &task->error));
    E2B__TRY(e2b__take_field(&self->left, &row.text, &task->error));
    row.is_cut = is_cut != 0;
    row.path = path_of(self, name.data);
    trim_text(&row);
    self->last = row;
    self->is_through = self->left.size == 0;
    e2b__buffer_add(&self->rows, &row, sizeof row);
    return row.path ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status end_rows(searcher *self) {
    e2b_file_search_result *result = self->task.result;
    result->count = self->rows.size / sizeof *result->items;
    result->items = (const void *)e2b__arena_take(e2b__owner_arena(result), &self->rows);
    return result->items ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    searcher *self = (searcher *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, run_script(self));
    E2B__TRY(begin_rows(self));
    E2B__AWAIT_SLICES(task, take_row, &self->is_through);
    E2B__TRY(end_rows(self));
    E2B__END(task);
}

static e2b_status search(const e2b_sandbox *sandbox, const e2b_file_search_options *options,
                         e2b__listener listener, e2b_error *error) {
    searcher *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    e2b__task *task = &self->task;
    e2b_file_search_options *own = &self->options;
    task->release = release;
    *own = E2B__OR_DEFAULTS(options);
    own->user = e2b__task_text(task, own->user);
    own->path = e2b__task_text(task, own->path ? own->path : "");
    own->pattern = e2b__task_text(task, own->pattern ? own->pattern : "");
    own->glob = e2b__task_text(task, own->glob ? own->glob : "");
    return e2b__task_start(task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_search_result, e2b_file_search,
                   (const e2b_sandbox *sandbox, const e2b_file_search_options *options), search,
                   (sandbox, options))
