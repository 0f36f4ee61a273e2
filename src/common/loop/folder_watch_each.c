/* For Linux, where a watch covers one folder. */
#include "common/loop/folder_watch.h"

#include <stdlib.h>
#include <string.h>

/* A set is a list of these. libuv's handles for one folder share a watch of the system's. */
typedef struct folder_set {
    uv_fs_event_t handle;
    struct folder_set *next;
    char path[];
} watched_folder;

static void on_event(uv_fs_event_t *handle, const char *name, int events, int outcome) {
    const folder_watch *watch = handle->data;
    watch->on_event(watch->context, ((watched_folder *)handle)->path, outcome == 0 ? name : NULL,
                    events == UV_CHANGE);
}

int folder_watch_add(folder_watch *watch, const char *folder) {
    size_t size = strlen(folder) + 1;
    watched_folder *added = malloc(sizeof *added + size);
    int outcome = added ? uv_fs_event_init(&watch->loop->uv, &added->handle) : UV_ENOMEM;
    if (outcome < 0) {
        free(added);
        return outcome;
    }
    memcpy(added->path, folder, size);
    added->handle.data = watch;
    added->next = watch->current;
    watch->current = added;
    outcome = uv_fs_event_start(&added->handle, on_event, folder, 0);
    return outcome == UV_ENOENT || outcome == UV_ENOTDIR ? 0 : outcome;
}

static void on_closed(uv_handle_t *handle) {
    free(handle);
}

void folder_watch_commit(folder_watch *watch) {
    for (watched_folder *each = watch->previous; each; each = each->next) {
        uv_close((uv_handle_t *)&each->handle, on_closed);
    }
    watch->previous = watch->current;
    watch->current = NULL;
}
