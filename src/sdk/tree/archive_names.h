/* The names in an archive, as the bytes that they are in a sandbox. On Windows, libarchive would
 * take them through the local code page. */
#ifndef E2B_SDK_TREE_ARCHIVE_NAMES_H
#define E2B_SDK_TREE_ARCHIVE_NAMES_H

#include "base/buffer.h"

#include <archive.h>
#include <archive_entry.h>

/* For an archive whose format has been chosen. */
bool e2b__archive_keep_read_names(struct archive *archive);
bool e2b__archive_keep_written_names(struct archive *archive);

/* `link_target` may be NULL. False if they cannot be stored. */
bool e2b__archive_set_names(struct archive_entry *header, const char *name,
                            const char *link_target);
/* These give NULL if there is none. An answer lasts until the header or `room` is next used. */
const char *e2b__archive_name(struct archive_entry *header, e2b__buffer *room);
const char *e2b__archive_link_target(struct archive_entry *header, e2b__buffer *room);

#endif
