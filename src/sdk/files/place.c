#include "sdk/files/place.h"

#include <string.h>

/* Drops each "name/..", as envd does from a relative path before it looks at any link. */
static const char *without_dots(e2b__task *task, const char *path) {
    e2b__buffer clean = {0};
    size_t climbed = 0; /* The size of the "../" at its start, which have nothing to drop. */
    for (size_t size; *path; path += size + (path[size] == '/')) {
        size = strcspn(path, "/");
        bool goes_up = size == 2 && strncmp(path, "..", size) == 0;
        if (goes_up && clean.size > climbed) {
            size_t end = clean.size - 1;
            while (end > climbed && clean.data[end - 1] != '/') {
                end--;
            }
            e2b__buffer_truncate(&clean, end);
        } else if (size > 1 || (size == 1 && *path != '.')) {
            e2b__buffer_add(&clean, path, size + (path[size] == '/'));
            climbed = goes_up ? clean.size : climbed;
        }
    }
    return e2b__task_take(task, &clean);
}

e2b_status e2b__place_of(e2b__task *task, const char *path, e2b__place *place) {
    if (*path == '~' && path[1] && path[1] != '/') {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "%s: a path cannot start at another user's home", path);
    }
    place->start = *path == '/' ? "/" : "~";
    path += *path == '~';
    while (*path == '/' || strncmp(path, "./", 2) == 0) {
        path++;
    }
    place->path = *place->start == '~' ? without_dots(task, path) : path;
    return E2B_OK;
}
