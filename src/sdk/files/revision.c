/* So that line ends do not count, it searches a "plain" copy in which each CRLF is an LF, and keeps
 * step with that in the content itself. */

/* For memmem, which POSIX has had only since 2024. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/files/revision.h"

#include "base/excerpt.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <string.h>

enum {
    PIECE_SIZE = 128 * 1024,
    /* A match takes about as long as a search through this many bytes. */
    MATCH_COST = 256,
    MOST_KEPT = 4096
};

typedef struct reviser {
    e2b__task task;
    e2b__revision_plan plan;
    e2b__revision outcome;
    bool is_through;

    /* The edit, and how much its two texts share at their start, and then at their end. */
    e2b_bytes old_text;
    e2b_bytes new_text;
    size_t same_start;
    size_t same_end;

    e2b__buffer plain;
    bool has_crlf;
    /* What is still to be searched, and where that begins in the content. */
    e2b_bytes left;
    size_t at;
    /* The end of the line that `at` was last seen on, and whether that is a CRLF. */
    size_t line_end;
    bool is_crlf_line;

    e2b__buffer edited;
    e2b__buffer kept;
    size_t earlier_kept; /* The first of the plan's that may reach past `at`. */
} reviser;

static void release(e2b__task *task) {
    reviser *self = (reviser *)task;
    e2b__buffer_release(&self->plain);
    e2b__buffer_release(&self->edited);
    e2b__buffer_release(&self->kept);
}

static bool is_crlf_at(e2b_bytes text, size_t at) {
    return at + 1 < text.size && text.data[at] == '\r' && text.data[at + 1] == '\n';
}

static void add_plain(e2b__buffer *out, e2b_bytes text, size_t at, size_t end) {
    while (at < end) {
        const char *found = memchr(text.data + at, '\r', end - at);
        size_t next = found ? (size_t)(found - text.data) + 1 : end;
        e2b__buffer_add(out, text.data + at, next - at - is_crlf_at(text, next - 1));
        at = next;
    }
}

static e2b_bytes plain_of(e2b__task *task, e2b_bytes text) {
    e2b__buffer plain = {0};
    add_plain(&plain, text, 0, text.size);
    size_t size = plain.size;
    const char *data = e2b__task_take(task, &plain);
    return (e2b_bytes){data, task->out_of_memory ? 0 : size};
}

static e2b_status make_plain(e2b__task *task) {
    reviser *self = (reviser *)task;
    e2b_bytes content = self->plan.content;
    size_t end = content.size - self->at < PIECE_SIZE ? content.size : self->at + PIECE_SIZE;
    add_plain(&self->plain, content, self->at, end);
    self->at = end;
    self->is_through = end == content.size;
    return self->plain.failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

/* How many bytes of the content, from `at`, stand for this many of the plain copy. */
static size_t true_size(const reviser *self, size_t plain_size) {
    e2b_bytes content = self->plan.content;
    size_t end = self->at;
    const char *found;
    while (self->has_crlf && (found = memchr(content.data + end, '\r', plain_size))) {
        size_t place = (size_t)(found - content.data);
        plain_size -= place - end + !is_crlf_at(content, place);
        end = place + 1;
    }
    return end + plain_size - self->at;
}

static void note_kept(e2b__buffer *list, e2b__kept part) {
    size_t count = list->size / sizeof part;
    e2b__kept *last = count > 0 ? (e2b__kept *)(void *)list->data + count - 1 : NULL;
    if (last && last->old_at + last->size == part.old_at &&
        last->new_at + last->size == part.new_at) {
        last->size += part.size;
    } else if (last && count == MOST_KEPT) {
        *last = part;
    } else {
        e2b__buffer_add(list, &part, sizeof part);
    }
}

static void add_edited(reviser *self, const char *data, size_t size) {
    size_t largest = e2b_client_get_options(self->task.call.client)->max_reply_size;
    self->outcome.is_too_large |= size > largest - self->edited.size;
    e2b__buffer_add(&self->edited, data, self->outcome.is_too_large ? 0 : size);
}

/* Copies from the content, and notes which of that has come from the original. */
static void keep(reviser *self, size_t plain_size) {
    size_t end = self->at + true_size(self, plain_size);
    for (; self->earlier_kept < self->plan.kept.count; self->earlier_kept++) {
        const e2b__kept *part = &self->plan.kept.items[self->earlier_kept];
        size_t part_end = part->new_at + part->size;
        size_t from = part->new_at > self->at ? part->new_at : self->at;
        size_t to = part_end < end ? part_end : end;
        if (from < to) {
            note_kept(&self->kept, (e2b__kept){part->old_at + from - part->new_at,
                                               self->edited.size + from - self->at, to - from});
        }
        if (part_end > end) {
            break;
        }
    }
    add_edited(self, self->plan.content.data + self->at, end - self->at);
    self->at = end;
}

/* A last line with no end goes by the one before it. */
static bool is_on_crlf_line(reviser *self) {
    e2b_bytes content = self->plan.content;
    if (self->line_end <= self->at && self->line_end < content.size) {
        const char *found = memchr(content.data + self->at, '\n', content.size - self->at);
        self->line_end = found ? (size_t)(found - content.data) + 1 : content.size;
        size_t end = found ? self->line_end : e2b__line_start(content, self->at);
        self->is_crlf_line = end > 1 && is_crlf_at(content, end - 2);
    }
    return self->is_crlf_line;
}

/* Each new line ends as the old one in its place did, or else as the last of those. */
static void add_with_own_ends(reviser *self, e2b_bytes text, e2b_bytes replaced) {
    bool is_crlf = is_on_crlf_line(self);
    while (text.size > 0) {
        e2b_bytes line = e2b__line_take(&text);
        e2b_bytes old = e2b__line_take(&replaced);
        size_t old_end = old.size - e2b__line_bare(old).size;
        size_t new_end = line.size - e2b__line_bare(line).size;
        is_crlf = old_end > 0 ? old_end == 2 : is_crlf;
        add_edited(self, line.data, line.size - (new_end > 0));
        if (new_end > 0) {
            const char *end = is_crlf && new_end == 1 ? "\r\n" : "\n";
            add_edited(self, end, strlen(end));
        }
    }
}

static void replace_match(reviser *self) {
    size_t same = self->same_start + self->same_end;
    if (self->outcome.matches < E2B__NOTED_MATCHES) {
        self->outcome.places[self->outcome.matches] = self->at;
    }
    self->outcome.matches++;
    keep(self, self->same_start);
    e2b_bytes text = {self->new_text.data + self->same_start, self->new_text.size - same};
    e2b_bytes replaced = {self->plan.content.data + self->at,
                          true_size(self, self->old_text.size - same)};
    if (self->has_crlf) {
        add_with_own_ends(self, text, replaced);
    } else {
        add_edited(self, text.data, text.size);
    }
    self->at += replaced.size;
    keep(self, self->same_end);
}

/* Past the next match, or through one piece with none. It returns how far that was. */
static size_t advance(reviser *self) {
    size_t reach = self->old_text.size + PIECE_SIZE;
    bool is_last = self->left.size <= reach;
    const char *found = memmem(self->left.data, is_last ? self->left.size : reach,
                               self->old_text.data, self->old_text.size);
    size_t passed = found     ? (size_t)(found - self->left.data)
                    : is_last ? self->left.size
                              : PIECE_SIZE;
    keep(self, passed);
    if (found) {
        replace_match(self);
        passed += self->old_text.size;
    }
    self->left = (e2b_bytes){self->left.data + passed, self->left.size - passed};
    self->is_through = self->left.size == 0;
    return passed;
}

static e2b_status edit_piece(e2b__task *task) {
    reviser *self = (reviser *)task;
    for (size_t done = 0; done < PIECE_SIZE && !self->is_through;) {
        done += advance(self) + self->new_text.size + MATCH_COST;
    }
    return self->edited.failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static void measure_same_ends(reviser *self) {
    e2b_bytes old = self->old_text;
    e2b_bytes now = self->new_text;
    size_t most = old.size < now.size ? old.size : now.size;
    while (self->same_start < most && old.data[self->same_start] == now.data[self->same_start]) {
        self->same_start++;
    }
    while (self->same_start + self->same_end < most &&
           old.data[old.size - self->same_end - 1] == now.data[now.size - self->same_end - 1]) {
        self->same_end++;
    }
}

static e2b_status begin_edit(reviser *self) {
    e2b__task *task = &self->task;
    const e2b_edit *edit = self->plan.edit;
    bool is_exact = self->plan.is_exact;
    self->has_crlf = self->is_through && self->plain.size < self->plan.content.size;
    self->left =
        self->has_crlf ? (e2b_bytes){self->plain.data, self->plain.size} : self->plan.content;
    self->old_text = is_exact ? edit->old_text : plain_of(task, edit->old_text);
    self->new_text = edit->new_text.size > 0 ? edit->new_text : (e2b_bytes){"", 0};
    /* A CRLF that only the new text has is meant, unless the file has them anyway. */
    if (!is_exact && (self->has_crlf || self->old_text.size < edit->old_text.size)) {
        self->new_text = plain_of(task, self->new_text);
    }
    measure_same_ends(self);
    note_kept(&self->kept, (e2b__kept){0});
    self->at = 0;
    self->is_through = false;
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status give_outcome(reviser *self) {
    e2b__task *task = &self->task;
    const e2b__kept *last = &self->plan.kept.items[self->plan.kept.count - 1];
    note_kept(&self->kept, (e2b__kept){last->old_at + last->size, self->edited.size, 0});
    self->outcome.content.size = self->edited.size;
    self->outcome.kept.count = self->kept.size / sizeof *last;
    E2B__TRY(e2b__task_give(task, &self->outcome, sizeof self->outcome));
    e2b__revision *result = task->result;
    result->content.data = e2b__arena_take(e2b__owner_arena(result), &self->edited);
    result->kept.items = (const void *)e2b__arena_take(e2b__owner_arena(result), &self->kept);
    return result->content.data && result->kept.items ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static bool needs_plain_copy(const e2b__revision_plan *plan) {
    return !plan->is_exact && memchr(plan->content.data, '\r', plan->content.size);
}

static e2b_status step(e2b__task *task) {
    reviser *self = (reviser *)task;
    E2B__BEGIN(task);
    if (needs_plain_copy(&self->plan)) {
        E2B__AWAIT_SLICES(task, make_plain, &self->is_through);
    }
    E2B__TRY(begin_edit(self));
    E2B__AWAIT_SLICES(task, edit_piece, &self->is_through);
    E2B__TRY(give_outcome(self));
    E2B__END(task);
}

e2b_status e2b__revise(e2b__task *task, const e2b__revision_plan *plan) {
    reviser *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->task.release = release;
    self->plan = *plan;
    return e2b__task_start(&self->task, step, &task->error);
}
