/* For memmem, which POSIX has had only since 2024. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/files/draft.h"

#include "sdk/files/file.h"
#include "sdk/files/staging.h"
#include "sdk/task/slice.h"

#include <openssl/evp.h>

#include <inttypes.h>
#include <string.h>

enum {
    PIECE_SIZE = 128 * 1024
};

typedef struct drafter {
    e2b__task task;
    const e2b__file_edits *edits;
    e2b__file_draft *draft;
    e2b_bytes original;

    /* The edit in hand turns what is `left` of the draft's content into `edited`. */
    size_t index;
    e2b__buffer content;
    e2b__buffer edited;
    uint64_t matches;
    /* What that, or the hash in hand, has yet to go through. */
    e2b_bytes left;
    EVP_MD_CTX *digest;
    bool is_through;
} drafter;

/* The read tells neither where the file is nor its metadata, so this runs beside it. */
typedef struct inquiry {
    e2b__task task;
    drafter *asker;
} inquiry;

static void release(e2b__task *task) {
    drafter *self = (drafter *)task;
    e2b__buffer_release(&self->content);
    e2b__buffer_release(&self->edited);
    EVP_MD_CTX_free(self->digest);
}

static e2b_status inquiry_step(e2b__task *task) {
    const drafter *asker = ((inquiry *)task)->asker;
    e2b__file_draft *draft = asker->draft;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, e2b__file_look(task, asker->edits->path, asker->edits->user));
    draft->failure = task->error;
    if (task->error.kind == E2B_OK) {
        const e2b_filesystem_stat_result *found = e2b__task_keep_reply(task, draft);
        draft->commit.path = found->body.entry.path;
        draft->commit.metadata = found->body.entry.metadata;
    }
    E2B__END(task);
}

static e2b_status begin_inquiry(drafter *self) {
    e2b__task *task = &self->task;
    inquiry *side;
    E2B__TRY(
        e2b__task_new_in(&side, sizeof *side, task->sandbox, e2b__side(task, NULL), &task->error));
    side->asker = self;
    return e2b__task_start(&side->task, inquiry_step, &task->error);
}

static e2b_status fetch(drafter *self) {
    e2b__task *task = &self->task;
    task->result = self->draft = e2b__owner_new(sizeof *self->draft);
    self->digest = EVP_MD_CTX_new();
    if (!self->draft || !self->digest) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    E2B__TRY(begin_inquiry(self));
    e2b_file_read_options options = {.user = self->edits->user};
    return e2b__file_get(task->sandbox, self->edits->path, &options, e2b__child(task),
                         &task->error);
}

static void begin_pass(drafter *self, e2b_bytes bytes) {
    self->left = bytes;
    self->is_through = false;
}

static void skip(drafter *self, size_t size) {
    self->left = (e2b_bytes){self->left.data + size, self->left.size - size};
    self->is_through = self->left.size == 0;
}

/* Up to the next match, or through one piece with none. */
static e2b_status edit_piece(e2b__task *task) {
    drafter *self = (drafter *)task;
    const e2b_edit *edit = &self->edits->items[self->index];
    size_t reach = edit->old_text.size + PIECE_SIZE;
    bool is_last = self->left.size <= reach;
    const char *found = memmem(self->left.data, is_last ? self->left.size : reach,
                               edit->old_text.data, edit->old_text.size);
    size_t kept = found     ? (size_t)(found - self->left.data)
                  : is_last ? self->left.size
                            : PIECE_SIZE;
    size_t largest = e2b_client_get_options(task->call.client)->max_reply_size;
    /* Past the limit, matches are only counted. */
    if (self->edited.size <= largest) {
        e2b__buffer_add(&self->edited, self->left.data, kept);
        e2b__buffer_add(&self->edited, edit->new_text.data, found ? edit->new_text.size : 0);
    }
    self->matches += found != NULL;
    skip(self, kept + (found ? edit->old_text.size : 0));
    return self->edited.failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status check_edit(drafter *self) {
    e2b_error *error = &self->task.error;
    const char *code = E2B_EDIT_NO_MATCH;
    if (self->matches == 0) {
        e2b__error_set(error, E2B_ERROR_INVALID_ARGUMENT, NULL,
                       "old is not in the file, so nothing changed");
    } else if (self->matches > 1 && !self->edits->items[self->index].all) {
        code = E2B_EDIT_MANY_MATCHES;
        e2b__error_set(error, E2B_ERROR_INVALID_ARGUMENT, NULL,
                       "old is in the file %" PRIu64 " times, so nothing changed", self->matches);
    } else if (self->edited.size > e2b_client_get_options(self->task.call.client)->max_reply_size) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the file would grow past the largest reply size");
    } else {
        return E2B_OK;
    }
    e2b__copy_printable(error->code, sizeof error->code, code);
    const char *place = e2b__task_format(&self->task, "edits[%zu]", self->index);
    e2b__copy_printable(error->field, sizeof error->field, place);
    if (self->edits->count > 1) {
        e2b__error_prefix(error, place);
    }
    return error->kind;
}

static void accept_edit(drafter *self) {
    e2b__buffer_release(&self->content);
    self->content = self->edited;
    self->edited = (e2b__buffer){0};
    self->draft->commit.content = (e2b_bytes){e2b__buffer_text(&self->content), self->content.size};
    self->draft->replaced += self->matches;
    self->matches = 0;
}

/* What a large file keeps at either end need not be sent. To the nearest block is near enough. */
static void find_unchanged_ends(drafter *self) {
    const size_t block = 4096;
    e2b__commit *commit = &self->draft->commit;
    e2b_bytes old = self->original;
    e2b_bytes now = commit->content;
    size_t shared = old.size < now.size ? old.size : now.size;
    while (shared - commit->head >= block &&
           memcmp(old.data + commit->head, now.data + commit->head, block) == 0) {
        commit->head += block;
    }
    while (shared - commit->head - commit->tail >= block &&
           memcmp(old.data + old.size - commit->tail - block,
                  now.data + now.size - commit->tail - block, block) == 0) {
        commit->tail += block;
    }
}

static e2b_status check_digest(drafter *self, int outcome) {
    return outcome == 1 ? E2B_OK
                        : E2B__FAIL(&self->task.error, E2B_ERROR_SYSTEM, "cannot hash the file");
}

static e2b_status begin_hash(drafter *self, e2b_bytes bytes) {
    begin_pass(self, bytes);
    return check_digest(self, EVP_DigestInit_ex(self->digest, EVP_sha256(), NULL));
}

static e2b_status hash_piece(e2b__task *task) {
    drafter *self = (drafter *)task;
    e2b_bytes piece = {self->left.data,
                       self->left.size < PIECE_SIZE ? self->left.size : PIECE_SIZE};
    skip(self, piece.size);
    return check_digest(self, EVP_DigestUpdate(self->digest, piece.data, piece.size));
}

static e2b_status end_hash(drafter *self, const char **hash) {
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned size;
    E2B__TRY(check_digest(self, EVP_DigestFinal_ex(self->digest, digest, &size)));
    e2b__buffer hex = {0};
    for (unsigned i = 0; i < size; i++) {
        e2b__buffer_format(&hex, "%02x", digest[i]);
    }
    *hash = e2b__arena_take(e2b__owner_arena(self->draft), &hex);
    return *hash ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status hand_over(drafter *self) {
    e2b__commit *commit = &self->draft->commit;
    find_unchanged_ends(self);
    commit->content.data = e2b__arena_take(e2b__owner_arena(self->draft), &self->content);
    self->task.outwaits_side = true;
    return commit->content.data ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    drafter *self = (drafter *)task;
    E2B__BEGIN(task);
    /* A task that fails before its first wait is freed at once, whatever runs beside it. */
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    E2B__AWAIT(task, fetch(self));
    const e2b_file_content *file = e2b__task_keep_reply(task, task);
    self->draft->commit.content = self->original = (e2b_bytes){file->data, file->size};
    for (; self->index < self->edits->count; self->index++) {
        begin_pass(self, self->draft->commit.content);
        while (!self->is_through) {
            E2B__AWAIT(task, e2b__task_slice(task, edit_piece, &self->is_through));
        }
        E2B__TRY(check_edit(self));
        accept_edit(self);
    }
    E2B__TRY(begin_hash(self, self->original));
    while (!self->is_through) {
        E2B__AWAIT(task, e2b__task_slice(task, hash_piece, &self->is_through));
    }
    E2B__TRY(end_hash(self, &self->draft->commit.old_hash));
    E2B__TRY(begin_hash(self, self->draft->commit.content));
    while (!self->is_through) {
        E2B__AWAIT(task, e2b__task_slice(task, hash_piece, &self->is_through));
    }
    E2B__TRY(end_hash(self, &self->draft->commit.new_hash));
    E2B__TRY(hand_over(self));
    E2B__END(task);
}

e2b_status e2b__file_draft_start(e2b__task *task, const e2b__file_edits *edits) {
    drafter *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->task.release = release;
    self->edits = edits;
    return e2b__task_start(&self->task, step, &task->error);
}
