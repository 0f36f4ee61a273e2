/* How guest/write.sh is to make a file's new content: from parts of the old, and from bytes that
 * are either inline or staged. */
#ifndef E2B_SDK_FILES_RECIPE_H
#define E2B_SDK_FILES_RECIPE_H

#include "sdk/files/commit.h"

/* How many bytes of content the inline form holds, for one of `file_count` files. */
size_t e2b__file_recipe_inline_size(const e2b__commit_file *file, size_t file_count);
void e2b__file_recipe_write_inline(e2b__buffer *out, const e2b__commit_file *file,
                                   size_t file_count);

/* What the staged form needs to have been uploaded. */
e2b_bytes e2b__file_recipe_staged_part(const e2b__commit_file *file);
void e2b__file_recipe_write_staged(e2b__buffer *out, const e2b__commit_file *file);

#endif
