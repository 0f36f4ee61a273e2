#include "sdk/template/hash.h"

#include "base/posix.h"
#include "sdk/task/slice.h"

#include <openssl/evp.h>

#include <inttypes.h>
#include <stdio.h>

typedef struct hashing {
    e2b__task task;
    e2b__template_files *files;
    EVP_MD_CTX *digest;
    e2b__buffer text;
    bool is_finished;
    e2b__manifest_reader reader;
} hashing;

static void release(e2b__task *task) {
    hashing *self = (hashing *)task;
    EVP_MD_CTX_free(self->digest);
    e2b__buffer_release(&self->text);
    e2b__manifest_reader_release(&self->reader);
}

static e2b_status check(hashing *self, int outcome) {
    return outcome == 1 ? E2B_OK
                        : E2B__FAIL(&self->task.error, E2B_ERROR_SYSTEM, "cannot compute SHA-256");
}

static e2b_status hash_text(hashing *self) {
    E2B__TRY(self->text.failed
                 ? E2B__FAIL_MEMORY(&self->task.error)
                 : check(self, EVP_DigestUpdate(self->digest, self->text.data, self->text.size)));
    e2b__buffer_truncate(&self->text, 0);
    return E2B_OK;
}

static e2b_status hash_entry(hashing *self, const e2b__manifest_entry *entry) {
    e2b__buffer_format(&self->text, "%s%u", entry->path, (unsigned)entry->mode);
    if (!S_ISDIR(entry->mode)) {
        e2b__buffer_format(&self->text, "%" PRId64 "%s", entry->size,
                           entry->link_target ? entry->link_target : "");
    }
    return hash_text(self);
}

static e2b_status finish(hashing *self) {
    unsigned char sum[E2B__FILES_HASH_LENGTH / 2];
    E2B__TRY(check(self, EVP_DigestFinal_ex(self->digest, sum, NULL)));
    for (size_t i = 0; i < sizeof sum; i++) {
        snprintf(self->files->hash + 2 * i, sizeof "ff", "%02x", sum[i]);
    }
    self->is_finished = true;
    return E2B_OK;
}

static e2b_status hash_piece(e2b__task *task) {
    hashing *self = (hashing *)task;
    e2b__manifest_piece piece;
    E2B__TRY(e2b__manifest_read(&self->reader, &piece, &task->error));
    if (piece.contents.size > 0) {
        return check(self,
                     EVP_DigestUpdate(self->digest, piece.contents.data, piece.contents.size));
    }
    return piece.entry ? hash_entry(self, piece.entry) : finish(self);
}

static e2b_status step(e2b__task *task) {
    hashing *self = (hashing *)task;
    E2B__BEGIN(task);
    self->digest = EVP_MD_CTX_new();
    E2B__TRY(self->digest ? check(self, EVP_DigestInit_ex(self->digest, EVP_sha256(), NULL))
                          : E2B__FAIL_MEMORY(&task->error));
    e2b__buffer_format(&self->text, "COPY %s %s", self->files->source, self->files->destination);
    E2B__TRY(hash_text(self));
    /* The archive has to hold what was hashed. */
    self->files->manifest.has_fixed_sizes = true;
    e2b__manifest_reader_start(&self->reader, &self->files->manifest);
    E2B__AWAIT_SLICES(task, hash_piece, &self->is_finished);
    E2B__END(task);
}

e2b_status e2b__template_files_hash(e2b__task *parent, e2b__template_files *files) {
    hashing *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->files = files;
    return e2b__task_start(&self->task, step, &parent->error);
}
