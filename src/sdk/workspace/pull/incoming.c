/* For the S_IF constants. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/pull/incoming.h"

#include <inttypes.h>
#include <stdlib.h>

#define REFUSE E2B__REFUSE_INCOMING

enum {
    ID_DIGITS = E2B__ID_SIZE - 1,
    HASH_DIGITS = 32,
    LONGEST_RECORD = E2B__LONGEST_PULLED_PATH + 1024,
    LONGEST_NUMBER = 18
};

typedef struct blob {
    e2b__blob_id id;
    e2b__span span;
} blob;

/* Cuts the first word off the text. It is "" if no blank follows it. */
static const char *take_word(char **text) {
    char *word = *text;
    char *blank = strchr(word, ' ');
    if (!blank) {
        return "";
    }
    *blank = '\0';
    *text = blank + 1;
    return word;
}

static size_t count_hex(const char *text) {
    return strspn(text, "0123456789abcdef");
}

static bool read_number(const char *word, int base, int64_t *number) {
    size_t size = strspn(word, base == 8 ? "01234567" : "0123456789");
    *number = strtoll(word, NULL, base);
    return size > 0 && size <= LONGEST_NUMBER && !word[size];
}

static bool read_id(const char *word, e2b__blob_id *id) {
    bool is_id = count_hex(word) == ID_DIGITS && !word[ID_DIGITS];
    memcpy(id->text, word, is_id ? E2B__ID_SIZE : 0);
    return is_id;
}

/* Set-id and sticky bits go no further than this. */
static bool read_version(char **text, e2b__version *version) {
    int64_t mode;
    if (!read_number(take_word(text), 8, &mode) || mode > UINT16_MAX) {
        return false;
    }
    const char *id = take_word(text);
    version->mode = (mode_t)mode & (S_IFMT | E2B__PERMISSIONS);
    return S_ISREG(mode) || S_ISLNK(mode) ? read_id(id, &version->id)
                                          : (mode == 0 || S_ISDIR(mode)) && strcmp(id, "-") == 0;
}

static bool is_hash(const char *word) {
    return count_hex(word) == HASH_DIGITS && !word[HASH_DIGITS];
}

static e2b_status read_head(e2b__incoming *self, char *text, e2b_error *error) {
    const char *token = take_word(&text);
    const char *store = take_word(&text);
    const char *source = take_word(&text);
    if (!is_hash(token) || !is_hash(store) ||
        !read_number(take_word(&text), 10, &self->unreadable)) {
        return REFUSE(error, "does not begin as a list of changes does");
    }
    self->token = e2b__arena_text(self->arena, token);
    self->store = e2b__arena_text(self->arena, store);
    self->source = e2b__arena_text(self->arena, source);
    self->below = e2b__arena_text(self->arena, text);
    self->part = E2B__INCOMING_CHANGES;
    return self->token && self->store && self->source && self->below ? E2B_OK
                                                                     : E2B__FAIL_MEMORY(error);
}

static e2b_status read_change(e2b__incoming *self, char *text, e2b_error *error) {
    e2b__pull_change change = {0};
    size_t count = self->changes.size / sizeof change;
    bool has_versions = read_version(&text, &change.base) && read_version(&text, &change.theirs);
    const char *pairs = take_word(&text);
    if (!has_versions || *pairs++ != '+' || pairs[count_hex(pairs)] ||
        strlen(pairs) % ((size_t)2 * ID_DIGITS) != 0) {
        return REFUSE(error, "has a change that cannot be read");
    }
    if (!e2b__base_path_is_inside(text)) {
        return REFUSE(error, "has a name that is not plainly inside the folder: %s", text);
    }
    const e2b__pull_change *earlier = (const void *)self->changes.data;
    if (count > 0 && strcmp(earlier[count - 1].path, text) >= 0) {
        return REFUSE(error, "has a name twice, or out of order: %s", text);
    }
    if (count == E2B__MOST_PULLED_CHANGES || self->list_size > E2B__LONGEST_PULLED_LIST) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT,
                         "the changes pass the limit of %d paths, or of %d bytes for their list: "
                         "name what is not wanted in a .gitignore in the sandbox",
                         E2B__MOST_PULLED_CHANGES, E2B__LONGEST_PULLED_LIST);
    }
    change.path = e2b__arena_text(self->arena, text);
    change.offers = *pairs ? e2b__arena_text(self->arena, pairs) : "";
    e2b__buffer_add(&self->changes, &change, sizeof change);
    return change.path && change.offers && !self->changes.failed ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static blob *last_blob(const e2b__incoming *self) {
    return self->blobs.size > 0 ? (blob *)(void *)(self->blobs.data + self->blobs.size) - 1 : NULL;
}

static e2b_status begin_blob(e2b__incoming *self, char *text, e2b_error *error) {
    blob added = {.span = {self->contents.fd, self->stored, 0}};
    const blob *last = last_blob(self);
    if (!read_id(take_word(&text), &added.id) ||
        (last && strcmp(last->id.text, added.id.text) >= 0) ||
        self->blobs.size / sizeof added == E2B__MOST_PULLED_CHANGES) {
        return REFUSE(error, "has contents with no id, out of order, or for no change");
    }
    if (strcmp(text, "missing") == 0) {
        added.span.fd = -1;
    } else if (strcmp(take_word(&text), "blob") != 0 || !read_number(text, 10, &added.span.size)) {
        return REFUSE(error, "has contents with no size");
    } else if (added.span.size > self->limit - self->stored) {
        return E2B__FAIL(
            error, E2B_ERROR_LIMIT,
            "the changed files are larger than the limit of %" PRId64
            " bytes: download the largest, and name them in a .gitignore in the sandbox",
            self->limit);
    } else {
        self->part = E2B__INCOMING_BYTES;
        self->left = added.span.size;
        self->stored += added.span.size;
        e2b__hasher_start(&self->hasher, "blob", (uint64_t)self->left);
    }
    e2b__buffer_add(&self->blobs, &added, sizeof added);
    return self->blobs.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status take_record(e2b__incoming *self, e2b_bytes bytes, size_t *used,
                              e2b_error *error) {
    bool is_of_blob = self->part == E2B__INCOMING_BLOBS;
    const char *end = memchr(bytes.data, is_of_blob ? '\n' : '\0', bytes.size);
    *used = end ? (size_t)(end - bytes.data) + 1 : bytes.size;
    self->list_size += *used;
    e2b__buffer_add(&self->record, bytes.data, *used);
    if (self->record.failed || !self->record.data) {
        return E2B__FAIL_MEMORY(error);
    }
    if (self->record.size > LONGEST_RECORD) {
        return REFUSE(error, "has a name of more than %d bytes", E2B__LONGEST_PULLED_PATH);
    }
    if (!end) {
        return E2B_OK;
    }
    char *text = self->record.data;
    e2b__buffer_truncate(&self->record, self->record.size - 1);
    e2b_status status = E2B_OK;
    if (self->part != E2B__INCOMING_CHANGES) {
        status = (is_of_blob ? begin_blob : read_head)(self, text, error);
    } else if (*text) {
        status = read_change(self, text, error);
    } else {
        self->part = E2B__INCOMING_BLOBS;
    }
    e2b__buffer_truncate(&self->record, 0);
    return status;
}

static e2b_status take_bytes(e2b__incoming *self, e2b_bytes bytes, size_t *used, e2b_error *error) {
    if (self->left > 0) {
        *used = self->left < (int64_t)bytes.size ? (size_t)self->left : bytes.size;
        self->left -= (int64_t)*used;
        e2b__hasher_add(&self->hasher, (e2b_bytes){bytes.data, *used});
        return e2b__spool_write(&self->contents, bytes.data, *used, error);
    }
    const blob *last = last_blob(self);
    e2b__blob_id id;
    *used = 1;
    self->part = E2B__INCOMING_BLOBS;
    E2B__TRY(e2b__hasher_finish(&self->hasher, id.text, error));
    return *bytes.data == '\n' && last && e2b__blob_ids_match(&id, &last->id)
               ? E2B_OK
               : REFUSE(error, "has contents that do not match their id");
}

e2b_status e2b__incoming_take(e2b__incoming *incoming, e2b_bytes bytes, e2b_error *error) {
    for (size_t used; bytes.size > 0; bytes = (e2b_bytes){bytes.data + used, bytes.size - used}) {
        E2B__TRY(incoming->part == E2B__INCOMING_BYTES
                     ? take_bytes(incoming, bytes, &used, error)
                     : take_record(incoming, bytes, &used, error));
    }
    return E2B_OK;
}

e2b_status e2b__incoming_end(const e2b__incoming *incoming, e2b_error *error) {
    return incoming->part == E2B__INCOMING_BLOBS && incoming->record.size == 0
               ? E2B_OK
               : REFUSE(error, "is cut short");
}

static int compare_id(const void *id, const void *item) {
    return strcmp(id, ((const blob *)item)->id.text);
}

const e2b__span *e2b__incoming_find(const e2b__incoming *incoming, const e2b__blob_id *id) {
    size_t count = incoming->blobs.size / sizeof(blob);
    const blob *found =
        count > 0 ? bsearch(id->text, incoming->blobs.data, count, sizeof(blob), compare_id) : NULL;
    return found && found->span.fd >= 0 ? &found->span : NULL;
}

static e2b_status check_target(e2b__span span, const char *path, e2b_error *error) {
    char target[E2B__LONGEST_PULLED_PATH];
    size_t size;
    E2B__TRY(e2b__span_read(&span, target, sizeof target, &size, error));
    return size > 0 && span.size == 0 && !memchr(target, '\0', size)
               ? E2B_OK
               : REFUSE(error, "has a link that no path could be the target of: %s", path);
}

e2b_status e2b__incoming_attach(const e2b__incoming *incoming, e2b__pull_change *change,
                                e2b_error *error) {
    const e2b__version *theirs = &change->theirs;
    if (!*theirs->id.text || e2b__versions_match(theirs, &change->base)) {
        return E2B_OK;
    }
    const e2b__span *span = e2b__incoming_find(incoming, &theirs->id);
    if (!span) {
        return REFUSE(error, "lacks the contents of %s", change->path);
    }
    change->content = *span;
    return S_ISLNK(theirs->mode) ? check_target(*span, change->path, error) : E2B_OK;
}

void e2b__incoming_release(e2b__incoming *incoming) {
    e2b__spool_close(&incoming->contents);
    e2b__buffer_release(&incoming->changes);
    e2b__buffer_release(&incoming->blobs);
    e2b__buffer_release(&incoming->record);
    e2b__hasher_release(&incoming->hasher);
}
