/* Ignore files, packed as the RULES of guest/ignored.sh. That is ASCII, whatever they hold. */
#ifndef E2B_SDK_WORKSPACE_CHOICE_RULES_H
#define E2B_SDK_WORKSPACE_CHOICE_RULES_H

#include "base/buffer.h"

#include <e2b/error.h>
#include <e2b/values.h>

/* `prefix` is the folder's place in its repository: "", or such as "web/". */
void e2b__rules_begin(e2b__buffer *rules, const char *prefix);
/* Blank lines and comments are dropped, and so is a file that has nothing else. */
void e2b__rules_add(e2b__buffer *rules, const char *name, e2b_bytes text);
/* Only a regular file counts, so no link can have some other file sent. */
e2b_status e2b__rules_add_file(e2b__buffer *rules, const char *name, const char *path,
                               e2b_error *error);
bool e2b__rules_have_files(const e2b__buffer *rules);

/* Adds to the text of an ignore file a line that matches this path alone, if one can. */
void e2b__rules_name_path(e2b__buffer *text, const char *path);

#endif
