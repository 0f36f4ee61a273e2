/* For macOS and Windows, where one watch covers a tree. A watch for each folder would be slow on
 * the first, and on the second would keep the user from renaming any folder above it. */
#include "common/loop/folder_watch.h"

#include "common/paths.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct watched_tree {
    uv_fs_event_t handle;
    folder_watch *watch;
    uint64_t inode;
    struct watched_tree *next;
    char path[];
} watched_tree;

typedef struct folder_set {
    watched_tree *trees;
    void *paths; /* For tsearch. Events from other folders of the trees are dropped. */
} folder_set;

static int compare_paths(const void *left, const void *right) {
    return strcmp(left, right);
}

static bool holds(const folder_set *set, const char *path) {
    return set && tfind(path, &set->paths, compare_paths);
}

static void on_event(uv_fs_event_t *handle, const char *name, int events, int outcome) {
    const watched_tree *tree = (watched_tree *)handle;
    const folder_watch *watch = tree->watch;
    e2b__arena arena = {0};
    e2b__buffer text = {0};
    const char *rest = outcome == 0 && name ? path_from_user(&arena, name) : NULL;
    e2b__buffer_format(&text, "%s/%s", tree->path, rest ? rest : "");
    char *folder = e2b__arena_take(&arena, &text);
    if (rest && folder) {
        char *slash = strrchr(folder, '/');
        *slash = '\0';
        if (holds(watch->previous, folder)) {
            watch->on_event(watch->context, folder, slash + 1, events == UV_CHANGE);
        }
    } else {
        watch->on_event(watch->context, tree->path, NULL, false);
    }
    e2b__arena_release(&arena);
}

static bool is_covered(const folder_set *set, const char *folder) {
    for (const watched_tree *tree = set->trees; tree; tree = tree->next) {
        const char *rest = path_below(tree->path, folder);
        if (rest && !strstr(rest, "/../")) {
            return true;
        }
    }
    return false;
}

/* A watch that is replaced loses the events that are on their way. */
static watched_tree *take_same(folder_set *set, const char *folder, uint64_t inode) {
    for (watched_tree **link = set ? &set->trees : NULL; link && *link; link = &(*link)->next) {
        watched_tree *tree = *link;
        if (tree->inode == inode && strcmp(tree->path, folder) == 0) {
            *link = tree->next;
            return tree;
        }
    }
    return NULL;
}

static void on_closed(uv_handle_t *handle) {
    free(handle);
}

static int start_tree(folder_watch *watch, const char *folder, watched_tree **made) {
    size_t size = strlen(folder) + 1;
    watched_tree *tree = malloc(sizeof *tree + size);
    int outcome = tree ? uv_fs_event_init(&watch->loop->uv, &tree->handle) : UV_ENOMEM;
    if (outcome < 0) {
        free(tree);
        return outcome;
    }
    memcpy(tree->path, folder, size);
    tree->watch = watch;
    outcome = uv_fs_event_start(&tree->handle, on_event, folder, UV_FS_EVENT_RECURSIVE);
    if (outcome < 0) {
        uv_close((uv_handle_t *)&tree->handle, on_closed);
    } else {
        *made = tree;
    }
    return outcome;
}

static int cover(folder_watch *watch, const char *folder) {
    uv_fs_t request;
    int outcome = uv_fs_stat(&watch->loop->uv, &request, folder, NULL);
    uint64_t inode = outcome == 0 ? request.statbuf.st_ino : 0;
    uv_fs_req_cleanup(&request);
    watched_tree *tree = outcome == 0 ? take_same(watch->previous, folder, inode) : NULL;
    if (outcome == 0 && !tree) {
        outcome = start_tree(watch, folder, &tree);
    }
    if (tree) {
        tree->inode = inode;
        tree->next = watch->current->trees;
        watch->current->trees = tree;
    }
    return outcome == UV_ENOENT || outcome == UV_ENOTDIR ? 0 : outcome;
}

int folder_watch_add(folder_watch *watch, const char *folder) {
    watch->current = watch->current ? watch->current : calloc(1, sizeof *watch->current);
    if (holds(watch->current, folder)) {
        return 0;
    }
    char *path = watch->current ? strdup(folder) : NULL;
    if (!path || !tsearch(path, &watch->current->paths, compare_paths)) {
        free(path);
        return UV_ENOMEM;
    }
    return is_covered(watch->current, folder) ? 0 : cover(watch, folder);
}

static void release(folder_set *set) {
    for (watched_tree *tree = set->trees; tree; tree = tree->next) {
        uv_close((uv_handle_t *)&tree->handle, on_closed);
    }
    while (set->paths) {
        char *path = *(char **)set->paths;
        tdelete(path, &set->paths, compare_paths);
        free(path);
    }
    free(set);
}

void folder_watch_commit(folder_watch *watch) {
    if (watch->previous) {
        release(watch->previous);
    }
    watch->previous = watch->current;
    watch->current = NULL;
}
