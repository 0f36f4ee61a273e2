/* The names and values of a query or a form. */
#ifndef E2B_MCP_WEB_FORM_H
#define E2B_MCP_WEB_FORM_H

#include "base/arena.h"

#include <e2b/error.h>
#include <e2b/values.h>

/* A name may come more than once. It fails unless all is UTF-8 with no NUL. */
e2b_status mcp_form_read(e2b__arena *arena, const char *text, e2b_string_map *fields,
                         e2b_error *error);
/* Adds each pair that has a value, to a form or to an address that ends in its query. */
void mcp_form_write(e2b__buffer *out, e2b_string_map fields);
void mcp_form_escape(e2b__buffer *out, const char *text);

#endif
