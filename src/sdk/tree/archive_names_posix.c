#include "sdk/tree/archive_names.h"

bool e2b__archive_keep_read_names(struct archive *archive) {
    (void)archive;
    return true;
}

/* GNU's format keeps a name's bytes as they are, whatever the locale. */
bool e2b__archive_keep_written_names(struct archive *archive) {
    (void)archive;
    return true;
}

bool e2b__archive_set_names(struct archive_entry *header, const char *name,
                            const char *link_target) {
    archive_entry_copy_pathname(header, name);
    archive_entry_copy_symlink(header, link_target);
    return true;
}

const char *e2b__archive_name(struct archive_entry *header, e2b__buffer *room) {
    (void)room;
    return archive_entry_pathname(header);
}

const char *e2b__archive_link_target(struct archive_entry *header, e2b__buffer *room) {
    (void)room;
    return archive_entry_symlink(header);
}
