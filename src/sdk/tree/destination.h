/* Putting files from a sandbox on the local disk.
 *
 * Every path is opened from `base`, one name at a time and through no link, so nothing that is on
 * the disk or arrives there can lead elsewhere. A file is written with no name, or else another,
 * and takes its own only when it is whole. */
#ifndef E2B_SDK_TREE_DESTINATION_H
#define E2B_SDK_TREE_DESTINATION_H

#include "base/buffer.h"
#include "base/posix.h"

#include <e2b/error.h>

/* Set-id bits from a sandbox would lend the caller's rights to others. */
#define E2B__PERMISSIONS ((mode_t)(S_IRWXU | S_IRWXG | S_IRWXO))

/* Start it with E2B__DESTINATION_INIT. Paths are relative, and only their first name may be "." or
 * "..".
 */
typedef struct e2b__destination {
    int base; /* -1 while that directory does not exist. */
    /* Whether anything has been made or replaced that will outlast the release. */
    bool has_changed;
    /* A directory that its owner may not write to is opened up for each change, and shut again. */
    bool enters_read_only;
    /* Each path's first name is the caller's own choice, and so may be spelt in any way. */
    bool trusts_first_name;
    /* The last E2B_ERROR_CONFLICT was for a name that this machine reserves, or takes for another.
     */
    bool is_misnamed;
    /* If not NULL: what the path in hand has to be, as e2b__destination_look saw it, at the moment
     * that it is replaced or removed. Otherwise that is E2B_ERROR_CONFLICT. */
    const struct stat *expected;
    /* The file being written, if any. */
    int file;
    int parent;
    bool is_nameless;
    bool replaces;
    size_t unsynced_size;
    e2b__buffer draft_name;
    e2b__buffer path;
    /* Directories that we made, which stay open to us until they have been filled. */
    e2b__buffer made_paths;
    e2b__buffer made_modes;
} e2b__destination;

#define E2B__DESTINATION_INIT ((e2b__destination){.base = -1, .file = -1, .parent = -1})

/* Opens the base, which is the caller's own choice and so may be reached through links. Unless
 * `make` is set, a missing one is left missing. */
e2b_status e2b__destination_open(e2b__destination *destination, const char *directory, bool make,
                                 e2b_error *error);

/* Stores what is at the path, or zeroes. Here and below, a parent that is a link or a file is
 * E2B_ERROR_CONFLICT, and `destination->path` then reads as that parent's. */
e2b_status e2b__destination_look(e2b__destination *destination, const char *path,
                                 struct stat *found, e2b_error *error);
/* These two read what was last looked at. The descriptor is the caller's to close. */
e2b_status e2b__destination_open_found(e2b__destination *destination, int *fd, e2b_error *error);
e2b_status e2b__destination_read_link(e2b__destination *destination, e2b__buffer *target,
                                      e2b_error *error);

/* These make missing parents. A directory that exists is left as it is. */
e2b_status e2b__destination_add_directory(e2b__destination *destination, const char *path,
                                          mode_t mode, e2b_error *error);
e2b_status e2b__destination_add_link(e2b__destination *destination, const char *path,
                                     const char *target, e2b_error *error);
e2b_status e2b__destination_begin_file(e2b__destination *destination, const char *path,
                                       e2b_error *error);
e2b_status e2b__destination_write(e2b__destination *destination, const char *data, size_t size,
                                  e2b_error *error);
/* With no time, it has that of its last write. */
e2b_status e2b__destination_end_file(e2b__destination *destination, mode_t mode,
                                     const time_t *modified, e2b_error *error);

/* Forgets a file that was begun, if there is one. */
void e2b__destination_abandon(e2b__destination *destination);

/* A directory that is not empty is E2B_ERROR_CONFLICT. */
e2b_status e2b__destination_remove(e2b__destination *destination, const char *path,
                                   bool is_directory, e2b_error *error);
/* Of a file or a directory. */
e2b_status e2b__destination_set_mode(e2b__destination *destination, const char *path, mode_t mode,
                                     e2b_error *error);

/* Gives one of the new directories its mode, if any is left. */
e2b_status e2b__destination_finish_one(e2b__destination *destination, bool *is_finished,
                                       e2b_error *error);
/* Removes a file that was not ended. */
void e2b__destination_release(e2b__destination *destination);

#endif
