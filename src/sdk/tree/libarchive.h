/* libarchive, loaded when it is first needed: linking it would add 6 ms to every program's start.
 */
#ifndef E2B_SDK_TREE_LIBARCHIVE_H
#define E2B_SDK_TREE_LIBARCHIVE_H

#include <e2b/error.h>

#include <archive.h>
#include <archive_entry.h>

#define E2B__LIBARCHIVE_FUNCTIONS(X) \
    X(error_string)                  \
    X(entry_new)                     \
    X(entry_clear)                   \
    X(entry_free)                    \
    X(entry_copy_pathname)           \
    X(entry_copy_symlink)            \
    X(entry_set_mode)                \
    X(entry_set_mtime)               \
    X(entry_set_size)                \
    X(entry_hardlink)                \
    X(entry_mode)                    \
    X(entry_mtime)                   \
    X(entry_pathname)                \
    X(entry_symlink)                 \
    X(read_new)                      \
    X(read_support_format_tar)       \
    X(read_open_fd)                  \
    X(read_next_header)              \
    X(read_data)                     \
    X(read_free)                     \
    X(write_new)                     \
    X(write_set_format_gnutar)       \
    X(write_add_filter_gzip)         \
    X(write_set_bytes_per_block)     \
    X(write_open)                    \
    X(write_header)                  \
    X(write_data)                    \
    X(write_close)                   \
    X(write_free)

/* Each function, under its name less "archive_". */
typedef struct e2b__libarchive {
#define E2B__DECLARE(name) __typeof__(archive_##name) *(name);
    E2B__LIBARCHIVE_FUNCTIONS(E2B__DECLARE)
#undef E2B__DECLARE
} e2b__libarchive;

/* E2B_ERROR_CONFIGURATION if it is not installed. It stays loaded, so nothing needs releasing. */
e2b_status e2b__libarchive_load(e2b__libarchive *library, e2b_error *error);
/* Why the last call on an archive failed. Never NULL. */
const char *e2b__libarchive_reason(const e2b__libarchive *library, struct archive *archive);

#endif
