/* For d_type. */
#define _DEFAULT_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/pull/nested.h"

#include "base/posix.h"

enum {
    MOST_DIRECTORIES = 20000
};

void e2b__nested_start(e2b__nested_search *search, const char *top) {
    e2b__buffer_add(&search->queue, top, strlen(top) + 1);
}

static void enter_next(e2b__nested_search *self) {
    self->is_finished = self->next >= self->queue.size || self->queue.failed;
    if (!self->is_finished) {
        e2b__buffer_truncate(&self->path, 0);
        e2b__buffer_add_text(&self->path, self->queue.data + self->next);
        self->queue.failed = self->path.failed;
        self->next += self->path.size + 1;
        self->directory = opendir(e2b__buffer_text(&self->path));
    }
}

static bool is_subdirectory(DIR *parent, const struct dirent *entry) {
    struct stat found;
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) {
        return false;
    }
    return entry->d_type != DT_UNKNOWN
               ? entry->d_type == DT_DIR
               : fstatat(dirfd(parent), entry->d_name, &found, AT_SYMLINK_NOFOLLOW) == 0 &&
                     S_ISDIR(found.st_mode);
}

const char *e2b__nested_advance(e2b__nested_search *search) {
    if (!search->directory) {
        enter_next(search);
        return NULL;
    }
    const struct dirent *entry = readdir(search->directory);
    if (!entry) {
        closedir(search->directory);
        search->directory = NULL;
    } else if (strcmp(entry->d_name, ".git") == 0) {
        return search->path.data;
    } else if (search->count < MOST_DIRECTORIES && is_subdirectory(search->directory, entry)) {
        search->count++;
        e2b__buffer_format(&search->queue, "%s/%s", search->path.data, entry->d_name);
        e2b__buffer_add_char(&search->queue, '\0');
    }
    return NULL;
}

void e2b__nested_release(e2b__nested_search *search) {
    if (search->directory) {
        closedir(search->directory);
    }
    e2b__buffer_release(&search->queue);
    e2b__buffer_release(&search->path);
}
