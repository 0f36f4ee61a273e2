/* The nearest match is looked for in "dense" copies, which have no whitespace. It is the stretch,
 * as long as the old text, that shares the most triples of characters with that: one pass finds it.
 */

/* For memmem, which POSIX has had only since 2024. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/files/mismatch.h"

#include "base/excerpt.h"
#include "base/posix.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "sdk/task/slice.h"

#include <string.h>

enum {
    PIECE_SIZE = 64 * 1024,
    TRIPLE = 3,
    HASH_BITS = 16,
    /* Of the old text, no more than this is compared by triples. */
    LONGEST_COMPARED = 8 * 1024,
    LEAST_PERCENT = 40,
    ROOM = 4000
};

/* Each is invisible, or passes for an ASCII character. */
static const struct {
    const char *text;
    const char *name;
} LOOKALIKES[] = {
    {"\xC2\xA0", "a no-break space (U+00A0)"},
    {"\xE2\x80\xAF", "a narrow no-break space (U+202F)"},
    {"\xE2\x80\x8B", "a zero-width space (U+200B)"},
    {"\xE2\x80\x93", "an en dash (U+2013)"},
    {"\xE2\x80\x94", "an em dash (U+2014)"},
    {"\xE2\x80\x98", "a curly quote (U+2018)"},
    {"\xE2\x80\x99", "a curly quote (U+2019)"},
    {"\xE2\x80\x9C", "a curly quote (U+201C)"},
    {"\xE2\x80\x9D", "a curly quote (U+201D)"},
};

typedef struct explainer {
    e2b__task task;
    e2b_bytes content;
    e2b_bytes old_text;
    const e2b__revision *attempt;
    e2b__buffer remark;
    e2b__buffer lines;
    /* How far the pass in hand has come. */
    size_t at;
    bool is_through;

    e2b__buffer dense;
    e2b__buffer dense_old;
    bool has_foreign_byte;
    /* For each hash, how many more such triples the old text has than the stretch in hand. */
    int32_t *wanted;
    size_t width; /* In triples. */
    size_t shared;
    size_t most_shared;
    bool differs_in_whitespace;
    /* The nearest match in the dense copy, and then in the content. */
    size_t start;
    size_t end;

    size_t dense_passed;
    size_t line_ends;
    size_t places_named;
    size_t line_named;
} explainer;

static void release(e2b__task *task) {
    explainer *self = (explainer *)task;
    e2b__buffer_release(&self->remark);
    e2b__buffer_release(&self->lines);
    e2b__buffer_release(&self->dense);
    e2b__buffer_release(&self->dense_old);
}

static void begin_pass(explainer *self) {
    self->at = 0;
    self->is_through = false;
}

static size_t piece_end(const explainer *self, size_t size) {
    return size - self->at < PIECE_SIZE ? size : self->at + PIECE_SIZE;
}

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static e2b_status name_places(e2b__task *task) {
    explainer *self = (explainer *)task;
    size_t place = self->attempt->places[self->places_named];
    size_t end = piece_end(self, place);
    self->line_ends +=
        e2b__line_count_ends((e2b_bytes){self->content.data + self->at, end - self->at});
    self->at = end;
    if (end < place) {
        return E2B_OK;
    }
    if (self->line_named != self->line_ends + 1) {
        e2b__buffer_format(&self->remark, "%s%zu", self->line_named ? ", " : "; see line ",
                           self->line_ends + 1);
    }
    self->line_named = self->line_ends + 1;
    bool is_last = ++self->places_named == self->attempt->matches;
    self->is_through = is_last || self->places_named == E2B__NOTED_MATCHES;
    e2b__buffer_add_text(&self->remark, self->is_through && !is_last ? " and on" : "");
    return E2B_OK;
}

/* Adds a piece of `text`, to the end of a character, and tells whether all of that was UTF-8. */
static bool add_dense(explainer *self, e2b__buffer *out, e2b_bytes text) {
    bool is_utf8 = true;
    for (size_t end = piece_end(self, text.size); self->at < end;) {
        size_t size = e2b__utf8_sequence(text.data + self->at, text.size - self->at);
        is_utf8 = is_utf8 && size > 0;
        size += size == 0;
        e2b__buffer_add(out, text.data + self->at, is_space(text.data[self->at]) ? 0 : size);
        self->at += size;
    }
    self->is_through = self->at == text.size;
    return is_utf8;
}

static e2b_status condense_old(e2b__task *task) {
    explainer *self = (explainer *)task;
    add_dense(self, &self->dense_old, self->old_text);
    return self->dense_old.failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status condense_content(e2b__task *task) {
    explainer *self = (explainer *)task;
    self->has_foreign_byte |= !add_dense(self, &self->dense, self->content);
    return self->dense.failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status find_same(e2b__task *task) {
    explainer *self = (explainer *)task;
    const e2b__buffer *old = &self->dense_old;
    const char *dense = e2b__buffer_text(&self->dense);
    size_t end = piece_end(self, self->dense.size);
    size_t reach = self->dense.size - end < old->size ? self->dense.size : end + old->size;
    const char *found =
        old->size > 0 ? memmem(dense + self->at, reach - self->at, old->data, old->size) : NULL;
    if (found) {
        self->differs_in_whitespace = true;
        self->start = (size_t)(found - dense);
        self->end = self->start + old->size;
    }
    self->at = end;
    self->is_through = found || reach == self->dense.size;
    return E2B_OK;
}

/* It takes no notice of the case of ASCII letters. */
static int32_t *wanted_for(const explainer *self, const char *triple) {
    uint32_t packed = 0;
    for (int i = 0; i < TRIPLE; i++) {
        packed = packed << 8 | (unsigned char)triple[i] | 0x20;
    }
    return &self->wanted[(uint32_t)(packed * UINT64_C(2654435761)) >> (32 - HASH_BITS)];
}

static e2b_status begin_likeness(explainer *self) {
    size_t size = self->dense_old.size < LONGEST_COMPARED ? self->dense_old.size : LONGEST_COMPARED;
    begin_pass(self);
    self->is_through = self->differs_in_whitespace || size < TRIPLE || self->dense.size < TRIPLE;
    if (self->is_through) {
        return E2B_OK;
    }
    self->wanted = e2b__arena_array(self->task.arena, (size_t)1 << HASH_BITS, sizeof *self->wanted);
    E2B__TRY(self->wanted ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error));
    self->width = size - TRIPLE + 1;
    for (size_t i = 0; i < self->width; i++) {
        ++*wanted_for(self, self->dense_old.data + i);
    }
    return E2B_OK;
}

static e2b_status find_most_alike(e2b__task *task) {
    explainer *self = (explainer *)task;
    size_t triples = self->dense.size - TRIPLE + 1;
    for (size_t end = piece_end(self, triples); self->at < end; self->at++) {
        const char *entering = self->dense.data + self->at;
        if (self->at >= self->width) {
            self->shared -= ++*wanted_for(self, entering - self->width) > 0;
        }
        self->shared += (*wanted_for(self, entering))-- > 0;
        if (self->shared > self->most_shared && self->shared * 100 >= self->width * LEAST_PERCENT) {
            self->most_shared = self->shared;
            self->start = self->at >= self->width ? self->at - self->width + 1 : 0;
            self->end = self->at + TRIPLE;
        }
    }
    self->is_through = self->at == triples;
    return E2B_OK;
}

/* Leaves `at` where the match begins in the content. */
static e2b_status locate(e2b__task *task) {
    explainer *self = (explainer *)task;
    for (size_t end = piece_end(self, self->content.size); self->at < end; self->at++) {
        char byte = self->content.data[self->at];
        if (!is_space(byte) && self->dense_passed++ == self->start) {
            self->is_through = true;
            break;
        }
        self->line_ends += byte == '\n';
    }
    return E2B_OK;
}

static void show_nearest(explainer *self) {
    size_t from = e2b__line_start(self->content, self->at);
    e2b_bytes rest = {self->content.data + from, self->content.size - from};
    size_t focus = self->at - from;
    size_t missing = self->end - self->start;
    size_t number = self->line_ends + 1;
    for (; missing > 0 && rest.size > 0 && self->lines.size < ROOM; number++, focus = 0) {
        e2b_bytes line = e2b__line_take(&rest);
        for (size_t i = focus; i < line.size && missing > 0; i++) {
            missing -= !is_space(line.data[i]);
        }
        e2b__buffer_format(&self->lines, "%zu\t", number);
        e2b__excerpt_add_line(&self->lines, number == 1 ? e2b__without_bom(line) : line, focus);
        e2b__buffer_add_char(&self->lines, '\n');
    }
    e2b__buffer_format(&self->remark, "; the nearest match is at line %zu%s", self->line_ends + 1,
                       self->differs_in_whitespace ? ", and differs only in whitespace" : "");
}

static void name_lookalike(explainer *self) {
    size_t old_size = self->width + TRIPLE - 1;
    for (size_t i = 0; i < E2B__COUNT(LOOKALIKES); i++) {
        const char *text = LOOKALIKES[i].text;
        if (memmem(self->dense.data + self->start, self->end - self->start, text, strlen(text)) &&
            !memmem(self->dense_old.data, old_size, text, strlen(text))) {
            e2b__buffer_format(&self->remark, ", and has %s, which old lacks", LOOKALIKES[i].name);
            return;
        }
    }
}

static e2b_status give_mismatch(explainer *self) {
    e2b__task *task = &self->task;
    if (e2b__has_utf16_bom(self->content)) {
        e2b__buffer_add_text(&self->remark, "; the file is UTF-16, so convert it to UTF-8 first");
    } else if (self->has_foreign_byte) {
        e2b__buffer_add_text(&self->remark, "; the file has bytes that are not UTF-8, as in "
                                            "Latin-1, and no UTF-8 text matches those");
    }
    E2B__TRY(e2b__task_give(task, &(e2b__mismatch){0}, sizeof(e2b__mismatch)));
    e2b__mismatch *mismatch = task->result;
    mismatch->remark = e2b__arena_take(e2b__owner_arena(mismatch), &self->remark);
    mismatch->lines = e2b__arena_take(e2b__owner_arena(mismatch), &self->lines);
    return mismatch->remark && mismatch->lines ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status step(e2b__task *task) {
    explainer *self = (explainer *)task;
    E2B__BEGIN(task);
    if (self->attempt->matches > 0) {
        E2B__AWAIT_SLICES(task, name_places, &self->is_through);
        return give_mismatch(self);
    }
    E2B__AWAIT_SLICES(task, condense_old, &self->is_through);
    begin_pass(self);
    E2B__AWAIT_SLICES(task, condense_content, &self->is_through);
    begin_pass(self);
    E2B__AWAIT_SLICES(task, find_same, &self->is_through);
    E2B__TRY(begin_likeness(self));
    E2B__AWAIT_SLICES(task, find_most_alike, &self->is_through);
    if (self->end > 0) {
        begin_pass(self);
        E2B__AWAIT_SLICES(task, locate, &self->is_through);
        show_nearest(self);
    }
    if (self->most_shared > 0) {
        name_lookalike(self);
    }
    E2B__TRY(give_mismatch(self));
    E2B__END(task);
}

e2b_status e2b__mismatch_explain(e2b__task *task, e2b_bytes content, const e2b_edit *edit,
                                 const e2b__revision *attempt) {
    explainer *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->task.release = release;
    self->content = content;
    self->old_text = edit->old_text;
    self->attempt = attempt;
    return e2b__task_start(&self->task, step, &task->error);
}
