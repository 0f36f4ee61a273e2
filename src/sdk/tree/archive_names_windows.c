#include "sdk/tree/archive_names.h"

#include "base/windows/wide.h"

#include <stdlib.h>

#define IN_UTF8 "hdrcharset=UTF-8"

bool e2b__archive_keep_read_names(struct archive *archive) {
    return archive_read_set_options(archive, IN_UTF8) == ARCHIVE_OK;
}

bool e2b__archive_keep_written_names(struct archive *archive) {
    return archive_write_set_options(archive, IN_UTF8) == ARCHIVE_OK;
}

bool e2b__archive_set_names(struct archive_entry *header, const char *name,
                            const char *link_target) {
    wchar_t *wide_name = e2b__widen(name);
    wchar_t *wide_target = link_target ? e2b__widen(link_target) : NULL;
    bool are_set = wide_name && (wide_target || !link_target);
    archive_entry_copy_pathname_w(header, wide_name);
    archive_entry_copy_symlink_w(header, wide_target);
    free(wide_name);
    free(wide_target);
    return are_set;
}

static const char *keep(const wchar_t *wide, e2b__buffer *room) {
    char *text = wide ? e2b__narrow(wide) : NULL;
    if (!text) {
        return NULL;
    }
    e2b__buffer_truncate(room, 0);
    e2b__buffer_add_text(room, text);
    free(text);
    return room->failed ? NULL : e2b__buffer_text(room);
}

const char *e2b__archive_name(struct archive_entry *header, e2b__buffer *room) {
    return keep(archive_entry_pathname_w(header), room);
}

const char *e2b__archive_link_target(struct archive_entry *header, e2b__buffer *room) {
    return keep(archive_entry_symlink_w(header), room);
}
