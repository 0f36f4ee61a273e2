#include "sdk/files/draft.h"

#include "sdk/files/diff.h"
#include "sdk/files/mismatch.h"
#include "sdk/files/originals.h"
#include "sdk/task/slice.h"

#include <openssl/evp.h>

#include <inttypes.h>
#include <string.h>

enum {
    PIECE_SIZE = 128 * 1024
};

/* One for each path. Only the first that leads to a file is used. */
typedef struct file_state {
    e2b__kept whole;
    e2b__revision *latest; /* An owner, or NULL before the first edit. */
} file_state;

typedef struct drafter {
    e2b__task task;
    const e2b__file_edits *edits;
    e2b__file_draft *draft;
    const e2b__original *originals;
    file_state *states;
    size_t state_count; /* The edits may be gone by the release. */
    /* The edit in hand, and after those the path. */
    size_t index;
    const e2b__revision *attempt;

    /* What the hash in hand has yet to go through. */
    e2b_bytes left;
    EVP_MD_CTX *digest;
    e2b__file_diff diff;
    e2b__buffer diff_text;
    bool is_through;
} drafter;

static void release(e2b__task *task) {
    drafter *self = (drafter *)task;
    for (size_t i = 0; i < self->state_count; i++) {
        e2b_free(self->states[i].latest);
    }
    e2b__buffer_release(&self->diff_text);
    EVP_MD_CTX_free(self->digest);
}

static e2b_status begin_draft(drafter *self) {
    e2b__task *task = &self->task;
    size_t count = self->edits->paths.count;
    task->result = self->draft = e2b__owner_new(sizeof *self->draft);
    self->states = e2b__arena_array(task->arena, count, sizeof *self->states);
    self->digest = EVP_MD_CTX_new();
    if (!self->draft || !self->states || !self->digest) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->state_count = count;
    self->originals = e2b__task_keep_reply(task, self->draft);
    e2b__commit *commit = &self->draft->commit;
    commit->files = e2b__arena_array(e2b__owner_arena(self->draft), count, sizeof *commit->files);
    for (size_t i = 0; i < count; i++) {
        self->states[i].whole.size = self->originals[i].content.size;
    }
    return commit->files ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static size_t file_in_hand(const drafter *self) {
    return self->originals[self->edits->items[self->index].path].same_as;
}

static e2b__revision_plan plan_edit(const drafter *self, bool is_exact) {
    const file_state *state = &self->states[file_in_hand(self)];
    return (e2b__revision_plan){
        state->latest ? state->latest->content : self->originals[file_in_hand(self)].content,
        state->latest ? state->latest->kept : (e2b__kept_list){&state->whole, 1},
        &self->edits->items[self->index].edit, is_exact};
}

/* Someone who writes a CR may mean to change the line ends themselves. */
static bool spells_line_ends(const drafter *self) {
    e2b_bytes old = self->edits->items[self->index].edit.old_text;
    return memchr(old.data, '\r', old.size) != NULL;
}

static e2b_status try_edit(drafter *self, bool is_exact) {
    e2b__revision_plan plan = plan_edit(self, is_exact);
    return e2b__revise(&self->task, &plan);
}

static bool fits(const drafter *self, const e2b__revision *attempt) {
    return attempt->matches == 1 ||
           (attempt->matches > 1 && self->edits->items[self->index].edit.all);
}

static e2b_status explain_mismatch(drafter *self) {
    e2b__revision_plan plan = plan_edit(self, true);
    self->attempt = e2b__task_keep_reply(&self->task, self);
    return e2b__mismatch_explain(&self->task, plan.content, plan.edit, self->attempt);
}

static e2b_status fail_for_mismatch(drafter *self) {
    e2b__task *task = &self->task;
    e2b_error *error = &task->error;
    const e2b__file_edits *edits = self->edits;
    const e2b__mismatch *mismatch = e2b__task_keep_reply(task, self->draft);
    uint64_t matches = self->attempt->matches;
    const char *file =
        edits->paths.count > 1 ? edits->paths.items[edits->items[self->index].path] : "the file";
    const char *when = self->states[file_in_hand(self)].latest ? " (after the earlier edits)" : "";
    const char *times = matches > 0 ? e2b__task_format(task, " %" PRIu64 " times", matches) : "";
    e2b__error_set(error, E2B_ERROR_INVALID_ARGUMENT, NULL,
                   "old is %sin %s%s%s, so nothing changed%s", matches > 0 ? "" : "not ", file,
                   times, when, mismatch->remark);
    e2b__copy_printable(error->code, sizeof error->code,
                        matches > 0 ? E2B_EDIT_MANY_MATCHES : E2B_EDIT_NO_MATCH);
    const char *place = e2b__task_format(task, "edits[%zu]", self->index);
    e2b__copy_printable(error->field, sizeof error->field, place);
    if (edits->count > 1) {
        e2b__error_prefix(error, place);
    }
    self->draft->nearest = mismatch->lines;
    task->keeps_result = true;
    return error->kind;
}

static e2b_status accept_edit(drafter *self) {
    e2b__task *task = &self->task;
    file_state *state = &self->states[file_in_hand(self)];
    e2b__revision *revision = task->reply;
    revision->matches += state->latest ? state->latest->matches : 0;
    e2b_free(state->latest);
    state->latest = revision;
    task->reply = NULL;
    size_t total = 0;
    for (size_t i = 0; i < self->edits->paths.count; i++) {
        total += self->states[i].latest ? self->states[i].latest->content.size : 0;
    }
    if (revision->is_too_large ||
        total > e2b_client_get_options(task->call.client)->max_reply_size) {
        return E2B__FAIL(&task->error, E2B_ERROR_LIMIT,
                         "the file would grow past the largest reply size");
    }
    return E2B_OK;
}

static e2b_status check_digest(drafter *self, int outcome) {
    return outcome == 1 ? E2B_OK
                        : E2B__FAIL(&self->task.error, E2B_ERROR_SYSTEM, "cannot hash the file");
}

static e2b_status begin_hash(drafter *self, e2b_bytes bytes) {
    self->left = bytes;
    self->is_through = false;
    return check_digest(self, EVP_DigestInit_ex(self->digest, EVP_sha256(), NULL));
}

static e2b_status hash_piece(e2b__task *task) {
    drafter *self = (drafter *)task;
    e2b_bytes piece = {self->left.data,
                       self->left.size < PIECE_SIZE ? self->left.size : PIECE_SIZE};
    self->left = (e2b_bytes){piece.data + piece.size, self->left.size - piece.size};
    self->is_through = self->left.size == 0;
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

/* The draft takes over the file's last revision. */
static void begin_file(drafter *self) {
    const e2b__original *original = &self->originals[self->index];
    e2b__revision *revision = self->states[self->index].latest;
    e2b__commit *commit = &self->draft->commit;
    self->states[self->index].latest = NULL;
    e2b__owner_adopt(self->draft, revision);
    commit->files[commit->count++] = (e2b__commit_file){.path = original->path,
                                                        .content = revision->content,
                                                        .metadata = original->metadata,
                                                        .kept = revision->kept,
                                                        .replaced = revision->matches};
    self->diff = (e2b__file_diff){.path = self->edits->paths.items[self->index],
                                  .old = original->content,
                                  .now = revision->content,
                                  .kept = revision->kept};
    self->is_through = self->edits->is_exact;
}

static e2b__commit_file *last_file(const drafter *self) {
    return &self->draft->commit.files[self->draft->commit.count - 1];
}

static e2b_status diff_piece(e2b__task *task) {
    drafter *self = (drafter *)task;
    self->is_through = e2b__file_diff_continue(&self->diff, &self->diff_text);
    return E2B_OK;
}

static e2b_status end_draft(drafter *self) {
    e2b__commit *commit = &self->draft->commit;
    commit->diff = e2b__arena_take(e2b__owner_arena(self->draft), &self->diff_text);
    return commit->diff ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    drafter *self = (drafter *)task;
    const e2b__file_edits *edits = self->edits;
    const e2b__revision *attempt = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__originals_fetch(task, edits->paths, edits->user));
    E2B__TRY(begin_draft(self));
    for (; self->index < edits->count; self->index++) {
        E2B__AWAIT(task, try_edit(self, edits->is_exact || spells_line_ends(self)));
        if (attempt->matches == 0 && !edits->is_exact && spells_line_ends(self)) {
            E2B__AWAIT(task, try_edit(self, false));
        }
        if (!fits(self, attempt)) {
            E2B__AWAIT(task, explain_mismatch(self));
            return fail_for_mismatch(self);
        }
        E2B__TRY(accept_edit(self));
    }
    for (self->index = 0; self->index < edits->paths.count; self->index++) {
        if (!self->states[self->index].latest) {
            continue;
        }
        begin_file(self);
        E2B__AWAIT_SLICES(task, diff_piece, &self->is_through);
        E2B__TRY(begin_hash(self, self->diff.old));
        E2B__AWAIT_SLICES(task, hash_piece, &self->is_through);
        E2B__TRY(end_hash(self, &last_file(self)->old_hash));
        E2B__TRY(begin_hash(self, self->diff.now));
        E2B__AWAIT_SLICES(task, hash_piece, &self->is_through);
        E2B__TRY(end_hash(self, &last_file(self)->new_hash));
    }
    E2B__TRY(end_draft(self));
    E2B__END(task);
}

e2b_status e2b__file_draft_start(e2b__task *task, const e2b__file_edits *edits) {
    drafter *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->task.release = release;
    self->edits = edits;
    return e2b__task_start(&self->task, step, &task->error);
}
