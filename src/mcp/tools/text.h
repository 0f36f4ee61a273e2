/* Text on its way from a model and to it, where no character may be cut in two. */
#ifndef E2B_MCP_TOOLS_TEXT_H
#define E2B_MCP_TOOLS_TEXT_H

#include "sdk/task/task.h"

enum {
    /* The text of a page, as e2b__excerpt_cost counts. With the rest of its result it stays within
     * the 12,000 characters past which one client cuts out the middle. */
    MCP_PAGE_ROOM = 11000
};

/* The bytes that an argument stands for, NULs included. NULL stands for none. */
e2b_status mcp_bytes_of(e2b__task *task, const char *text, e2b_bytes *bytes);

/* The size less an unfinished character at the end. */
size_t mcp_whole_characters(e2b_bytes text);
/* The text less the remains of a character at its start. */
e2b_bytes mcp_skip_remains(e2b_bytes text);

/* `head`, a note on what is missing if `omitted` is not 0, and `tail`, as a text of the task's. */
const char *mcp_abridged(e2b__task *task, e2b_bytes head, uint64_t omitted, e2b_bytes tail);
/* The same for a whole text, of which about `limit` bytes are kept. It may be `text` itself. */
const char *mcp_bounded(e2b__task *task, const char *text, size_t limit);

/* Adds a file's name in quotes, with escapes for all that could pass for our own words, move the
 * cursor or turn the line around, and for bytes that are not UTF-8. */
void mcp_write_name(e2b__buffer *out, const char *name);

#endif
