/* Reading a file by lines. */
#include <e2b/text.h>

#include "base/excerpt.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "sdk/files/inspect.h"
#include "sdk/files/place.h"
#include "sdk/task/export.h"
#include "sdk/task/slice.h"

#include <inttypes.h>

extern const char e2b__guest_lines[];

enum {
    DEFAULT_SIZE = 64 * 1024,
    DEFAULT_TIMEOUT_MS = 45000,
    LINES_AT_ONCE = 1024
};

typedef struct line_reader {
    e2b__task task;
    const char *path;
    e2b_file_lines_options options;
    const char *arguments[5];

    e2b_file_lines lines;
    e2b_file_line *items;
    /* What has come and is not yet among the items, and where it is in the file. */
    e2b_bytes left;
    uint64_t offset;
    bool is_file_longer;
    bool is_through;
} line_reader;

static e2b_status run_script(line_reader *self) {
    e2b__task *task = &self->task;
    e2b_file_lines_options *options = &self->options;
    if (!e2b__text_is_set(self->path) || options->max_size > E2B_TEXT_MAX_SIZE ||
        options->start_line > INT64_MAX || options->timeout_ms < 0) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "a read needs a path, a start_line below 2^63, a max_size of at most %d "
                         "and a timeout_ms that is not negative",
                         E2B_TEXT_MAX_SIZE);
    }
    options->start_line = options->start_line > 0 ? options->start_line : 1;
    options->line_count = options->line_count > 0 ? options->line_count : UINT64_MAX;
    options->max_size = options->max_size > 0 ? options->max_size : DEFAULT_SIZE;
    options->timeout_ms = options->timeout_ms > 0 ? options->timeout_ms : DEFAULT_TIMEOUT_MS;
    e2b__place place;
    E2B__TRY(e2b__place_of(task, self->path, &place));
    self->arguments[0] = e2b__script_seconds(task, options->timeout_ms);
    self->arguments[1] = place.path;
    self->arguments[2] = e2b__task_format(task, "%" PRIu64, options->start_line);
    /* One byte more tells whether the file goes on. */
    self->arguments[3] = e2b__task_format(task, "%zu", options->max_size + 1);
    return e2b__inspect(task, &(e2b__inspection){e2b__guest_lines, self->arguments, place.start,
                                                 options->user, self->path, options->timeout_ms});
}

static e2b_status begin_lines(line_reader *self) {
    e2b__task *task = &self->task;
    self->left = ((const e2b__findings *)task->reply)->fields;
    E2B__TRY(e2b__take_number(&self->left, &self->lines.total_lines, &task->error));
    E2B__TRY(e2b__take_number(&self->left, &self->offset, &task->error));
    self->is_file_longer = self->left.size > self->options.max_size;
    self->left.size = self->is_file_longer ? self->options.max_size : self->left.size;
    size_t most = e2b__line_count_ends(self->left) + 1;
    E2B__TRY(e2b__task_give(task, &self->lines, sizeof self->lines));
    self->items = e2b__arena_array(
        e2b__owner_arena(task->result),
        most < self->options.line_count ? most : self->options.line_count, sizeof *self->items);
    return self->items ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static bool take_line(line_reader *self) {
    if (self->left.size == 0 || self->lines.count == self->options.line_count) {
        return false;
    }
    e2b_bytes whole = e2b__line_take(&self->left);
    bool is_cut = self->is_file_longer && whole.data[whole.size - 1] != '\n';
    if (is_cut && self->lines.count > 0) {
        return false;
    }
    uint64_t number = self->options.start_line + self->lines.count;
    e2b_bytes text = e2b__line_bare(number == 1 ? e2b__without_bom(whole) : whole);
    self->items[self->lines.count++] =
        (e2b_file_line){number, self->offset + (uint64_t)(text.data - whole.data), text, is_cut};
    self->offset += whole.size;
    return true;
}

static e2b_status take_lines(e2b__task *task) {
    line_reader *self = (line_reader *)task;
    for (int i = 0; i < LINES_AT_ONCE && !self->is_through; i++) {
        self->is_through = !take_line(self);
    }
    return E2B_OK;
}

static void end_lines(line_reader *self) {
    e2b_file_lines *lines = &self->lines;
    uint64_t next = self->options.start_line + lines->count;
    /* A log may have grown since its lines were counted. */
    if (lines->count > 0 && next - 1 > lines->total_lines) {
        lines->total_lines = next - 1;
    }
    lines->items = self->items;
    lines->next_line = next <= lines->total_lines ? next : 0;
    *(e2b_file_lines *)self->task.result = *lines;
}

static e2b_status step(e2b__task *task) {
    line_reader *self = (line_reader *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, run_script(self));
    E2B__TRY(begin_lines(self));
    E2B__AWAIT_SLICES(task, take_lines, &self->is_through);
    end_lines(self);
    E2B__END(task);
}

static e2b_status read_lines(const e2b_sandbox *sandbox, const char *path,
                             const e2b_file_lines_options *options, e2b__listener listener,
                             e2b_error *error) {
    line_reader *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->path = e2b__task_text(&self->task, path);
    self->options = E2B__OR_DEFAULTS(options);
    self->options.user = e2b__task_text(&self->task, self->options.user);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_lines, e2b_file_read_lines,
                   (const e2b_sandbox *sandbox, const char *path,
                    const e2b_file_lines_options *options),
                   read_lines, (sandbox, path, options))
