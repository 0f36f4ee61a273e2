#include "sdk/files/diff.h"

#include "base/bytes.h"
#include "base/excerpt.h"
#include "base/saved_text.h"

#define CUT_MARK "[the rest of the diff is left out]\n"

enum {
    ROOM = 8000,
    CONTEXT_LINES = 2,
    PIECE_SIZE = 128 * 1024,
    /* How far, in lines and in bytes, to look for where the two sides agree again. */
    LOOKAHEAD_LINES = 24,
    LOOKAHEAD_SIZE = 16 * 1024
};

/* What is left to show of one side of a hunk. */
typedef struct side {
    e2b_bytes left;
    const char *focus; /* Where the first change begins. */
    size_t shown;
} side;

typedef struct hunk {
    side old;
    side now;
    e2b__buffer body;
    size_t room;
} hunk;

static size_t end_of(const e2b__kept *part) {
    return part->old_at + part->size;
}

static size_t after_lines(e2b_bytes text, size_t at, int count) {
    e2b_bytes rest = {text.data + at, text.size - at};
    while (count-- > 0) {
        e2b__line_take(&rest);
    }
    return text.size - rest.size;
}

static size_t hunk_start(const e2b__file_diff *diff) {
    size_t start = e2b__line_start(diff->old, end_of(&diff->kept.items[diff->gap]));
    for (int i = 0; i < CONTEXT_LINES && start > 0; i++) {
        start = e2b__line_start(diff->old, start - 1);
    }
    return start;
}

/* It takes in the changes that follow closely, and leaves `gap` at the part in which it ends. */
static size_t hunk_end(e2b__file_diff *diff) {
    const e2b__kept *part;
    size_t line_end = 0;
    size_t reach = 0;
    do {
        part = &diff->kept.items[++diff->gap];
        if (part->old_at >= line_end) {
            line_end = after_lines(diff->old, part->old_at, 1);
            reach = after_lines(diff->old, line_end, 2 * CONTEXT_LINES);
        }
    } while (diff->gap + 1 < diff->kept.count && end_of(part) <= reach);
    return after_lines(diff->old, line_end, CONTEXT_LINES);
}

static size_t peek_lines(e2b_bytes text, e2b_bytes *lines) {
    size_t count = 0;
    text.size = text.size < LOOKAHEAD_SIZE ? text.size : LOOKAHEAD_SIZE;
    while (count < LOOKAHEAD_LINES && text.size > 0) {
        lines[count++] = e2b__line_take(&text);
    }
    return count;
}

/* The fewest lines to drop from each side for them to agree, given that their first lines differ.
 */
static void find_agreement(const hunk *self, size_t *removed, size_t *added) {
    e2b_bytes old[LOOKAHEAD_LINES];
    e2b_bytes now[LOOKAHEAD_LINES];
    size_t old_count = *removed = peek_lines(self->old.left, old);
    size_t new_count = *added = peek_lines(self->now.left, now);
    for (size_t i = 0; i < old_count; i++) {
        for (size_t j = i == 0; j < new_count && i + j < *removed + *added; j++) {
            if (e2b__bytes_equal(old[i], now[j])) {
                *removed = i;
                *added = j;
            }
        }
    }
}

static void show_lines(hunk *self, side *from, char sign, size_t count) {
    for (; count > 0 && from->left.size > 0 && self->body.size < self->room; count--) {
        e2b_bytes line = e2b__line_take(&from->left);
        from->shown++;
        e2b__buffer_add_char(&self->body, sign);
        e2b__excerpt_add_line(&self->body, line,
                              from->focus > line.data ? (size_t)(from->focus - line.data) : 0);
        bool has_end = line.data[line.size - 1] == '\n';
        e2b__buffer_add_text(&self->body, has_end ? "\n" : "\n\\ No newline at end of file\n");
    }
}

static bool has_more(const hunk *self) {
    return self->old.left.size > 0 || self->now.left.size > 0;
}

static void write_body(hunk *self) {
    while (has_more(self) && self->body.size < self->room && !self->body.failed) {
        e2b_bytes old_rest = self->old.left;
        e2b_bytes new_rest = self->now.left;
        if (e2b__bytes_equal(e2b__line_take(&old_rest), e2b__line_take(&new_rest))) {
            show_lines(self, &self->old, ' ', 1);
            self->now.left = new_rest;
            self->now.shown++;
        } else {
            size_t removed;
            size_t added;
            find_agreement(self, &removed, &added);
            show_lines(self, &self->old, '-', removed);
            show_lines(self, &self->now, '+', added);
        }
    }
}

static void write_path(e2b__buffer *out, const char *sign, const char *path) {
    e2b__buffer_add_text(out, sign);
    e2b__excerpt_add_line(out, (e2b_bytes){path, strcspn(path, "\n")}, 0);
    e2b__buffer_add_char(out, '\n');
}

/* False if it did not all fit. */
static bool write_hunk(e2b__file_diff *diff, e2b__buffer *out, size_t start) {
    const e2b__kept *first = &diff->kept.items[diff->gap];
    if (diff->gap == 0) {
        write_path(out, "--- ", diff->path);
        write_path(out, "+++ ", diff->path);
    }
    size_t end = hunk_end(diff);
    const e2b__kept *last = &diff->kept.items[diff->gap];
    size_t new_start = first->new_at + (start - first->old_at);
    size_t new_end = last->new_at + (end - last->old_at);
    hunk self = {{{diff->old.data + start, end - start}, diff->old.data + end_of(first), 0},
                 {{diff->now.data + new_start, new_end - new_start},
                  diff->now.data + first->new_at + first->size,
                  0},
                 .room = out->size < ROOM ? ROOM - out->size : 1};
    if (start == 0 && first->size >= diff->old.size - e2b__without_bom(diff->old).size) {
        self.now.left = e2b__without_bom(self.now.left);
        self.old.left = e2b__without_bom(self.old.left);
    }
    write_body(&self);
    e2b__buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n%s", diff->old_lines + (self.old.shown > 0),
                       self.old.shown, diff->new_lines + (self.now.shown > 0), self.now.shown,
                       e2b__buffer_text(&self.body));
    out->failed |= self.body.failed;
    e2b__buffer_release(&self.body);
    diff->counted = end;
    diff->old_lines += self.old.shown;
    diff->new_lines += self.now.shown;
    return !has_more(&self);
}

static bool is_cut(const e2b__buffer *out) {
    return out->size >= ROOM && strcmp(out->data + out->size - strlen(CUT_MARK), CUT_MARK) == 0;
}

bool e2b__file_diff_continue(e2b__file_diff *diff, e2b__buffer *out) {
    if (diff->gap + 1 >= diff->kept.count || out->failed || is_cut(out)) {
        return true;
    }
    if (diff->start <= diff->counted) {
        diff->start = hunk_start(diff);
    }
    size_t start = diff->start;
    if (diff->counted < start) {
        size_t size = start - diff->counted < PIECE_SIZE ? start - diff->counted : PIECE_SIZE;
        size_t lines = e2b__line_count_ends((e2b_bytes){diff->old.data + diff->counted, size});
        diff->counted += size;
        diff->old_lines += lines;
        diff->new_lines += lines;
    } else if (out->size >= ROOM || !write_hunk(diff, out, start)) {
        e2b__buffer_add_text(out, CUT_MARK);
    }
    return false;
}
