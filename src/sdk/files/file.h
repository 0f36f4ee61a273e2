/* Files as the rest of the SDK uses them. */
#ifndef E2B_SDK_FILES_FILE_H
#define E2B_SDK_FILES_FILE_H

#include "sdk/task/task.h"

#include <e2b/file.h>

/* e2b_file_write_parts and e2b_file_read, for any listener. */
e2b_status e2b__file_put(const e2b_sandbox *sandbox, const e2b_part *files, size_t count,
                         const e2b_file_write_options *options, e2b__listener listener,
                         e2b_error *error);
e2b_status e2b__file_get(const e2b_sandbox *sandbox, const char *path,
                         const e2b_file_read_options *options, e2b__listener listener,
                         e2b_error *error);

/* A wait, whose reply is an e2b_filesystem_stat_result. Its entry's path is absolute. */
e2b_status e2b__file_look(e2b__task *task, const char *path, const char *user);

#endif
