#include "sdk/workspace/choice/listing.h"

#include "sdk/process/script.h"
#include "sdk/task/slice.h"

enum {
    /* -t puts a letter and a space before each path. With -s, a tracked one comes after its
     * mode, object and stage, and a tab. */
    TAG_SIZE = 2
};

typedef struct reading {
    e2b__task task;
    e2b__listing *listing;
    e2b__git git;
    size_t read_size;
    bool is_read;
} reading;

static e2b_status read_one(e2b__task *task) {
    reading *self = (reading *)task;
    e2b__listing *listing = self->listing;
    const char *line = listing->printed->out.data + self->read_size;
    size_t size = strlen(line);
    if (size > TAG_SIZE) {
        e2b__buffer *list = *line == '?' ? &listing->untracked : &listing->tracked;
        const char *tab = E2B__IS_WINDOWS && *line != '?' ? strchr(line, '\t') : NULL;
        const char *path = tab ? tab + 1 : line + TAG_SIZE;
        e2b__buffer_add(list, (const void *)&path, sizeof path);
        E2B__TRY(list->failed ? E2B__FAIL_MEMORY(&task->error) : E2B_OK);
    }
    self->read_size += size + 1;
    self->is_read = self->read_size >= listing->printed->out.size;
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    reading *self = (reading *)task;
    E2B__BEGIN(task);
    self->git.arguments =
        E2B__ARGUMENTS("ls-files", E2B__IS_WINDOWS ? "-cotsz" : "-cotz", "--exclude-standard");
    E2B__AWAIT(task, e2b__git_run(task, &self->git));
    self->listing->printed = task->reply;
    task->reply = NULL;
    if (self->listing->printed->exit_code != 0) {
        return e2b__error_in(self->git.directory,
                             e2b__git_failed(self->listing->printed, &task->error), &task->error);
    }
    E2B__AWAIT_SLICES(task, read_one, &self->is_read);
    E2B__END(task);
}

e2b_status e2b__listing_read(e2b__task *parent, e2b__listing *listing, const e2b__git *where) {
    reading *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->listing = listing;
    self->git = *where;
    return e2b__task_start(&self->task, step, &parent->error);
}

/* The rest of the first entry that begins with the path and then `next`, or NULL. */
static const char *search(const e2b__buffer *list, const char *path, char next) {
    const char *const *entries = (const void *)list->data;
    size_t size = strlen(path);
    const char *rest = NULL;
    for (size_t low = 0, high = list->size / sizeof *entries; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strncmp(entries[middle], path, size);
        order = order ? order : (unsigned char)entries[middle][size] - next;
        rest = order == 0 ? entries[middle] + size : rest;
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return rest;
}

/* A NUL comes before each line but the first. */
mode_t e2b__listing_mode(const e2b__listing *listing, const char *path) {
    const char *line = E2B__IS_WINDOWS ? search(&listing->tracked, path, '\0') : NULL;
    while (line && line > listing->printed->out.data && line[-1]) {
        line--;
    }
    return line ? (mode_t)strtoul(line + TAG_SIZE, NULL, 8) : 0;
}

e2b__listed e2b__listing_find(const e2b__listing *listing, const char *path, bool is_directory) {
    bool is_tracked = search(&listing->tracked, path, '\0');
    if (!is_directory) {
        return (e2b__listed){.itself = is_tracked || search(&listing->untracked, path, '\0'),
                             .is_tracked = is_tracked};
    }
    bool holds_tracked = search(&listing->tracked, path, '/');
    const char *untracked = search(&listing->untracked, path, '/');
    return (e2b__listed){.itself = is_tracked || (untracked && strcmp(untracked, "/") == 0),
                         .holds_some = holds_tracked || untracked,
                         .is_tracked = is_tracked || holds_tracked};
}

void e2b__listing_release(e2b__listing *listing) {
    e2b_free(listing->printed);
    e2b__buffer_release(&listing->tracked);
    e2b__buffer_release(&listing->untracked);
    *listing = (e2b__listing){0};
}
