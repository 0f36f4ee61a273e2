/* Hearing of changes in a set of local folders. What is below each is not included. A build
 * has one of folder_watch_*.c. */
#ifndef E2B_COMMON_LOOP_FOLDER_WATCH_H
#define E2B_COMMON_LOOP_FOLDER_WATCH_H

#include "common/loop/loop.h"

/* `name` is NULL if the system does not say. With `is_only_written`, nothing has been created,
 * removed or renamed. Events may be merged, and in a flood some are lost. */
typedef void folder_event_fn(void *context, const char *folder, const char *name,
                             bool is_only_written);

/* Zero it, and set the first three. */
typedef struct folder_watch {
    event_loop *loop;
    folder_event_fn *on_event;
    void *context;

    struct folder_set *current;
    struct folder_set *previous;
} folder_watch;

/* A set is replaced by adding each of the new one, parents first, and then committing. A folder in
 * both is never unwatched meanwhile, and one that was deleted and made again is watched afresh. A
 * folder that is gone is no failure. Otherwise it is libuv's outcome, such as UV_ENOSPC for too
 * many watches. */
int folder_watch_add(folder_watch *watch, const char *folder);
void folder_watch_commit(folder_watch *watch);
/* Drops all. Call it before the loop is closed. */
static inline void folder_watch_stop(folder_watch *watch) {
    folder_watch_commit(watch);
    folder_watch_commit(watch);
}

#endif
