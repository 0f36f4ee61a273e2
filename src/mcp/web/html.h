/* Writing HTML. Markup comes only from a format, which is a literal, and all else is escaped. */
#ifndef E2B_MCP_WEB_HTML_H
#define E2B_MCP_WEB_HTML_H

#include "base/buffer.h"

/* It knows %s, %d and %zu. A text is safe between tags and in a quoted attribute. Characters that
 * cannot be seen, or that turn a line around, are spelt out, as \u202E. */
#define MCP_HTML(out, ...) mcp_html(out, "" __VA_ARGS__)
E2B__PRINTF(2, 3) void mcp_html(e2b__buffer *out, const char *format, ...);
/* The same for bytes, which may be anything. */
void mcp_html_bytes(e2b__buffer *out, const char *data, size_t size);

#endif
