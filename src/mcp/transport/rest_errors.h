/* How REST tells of a failure: its status, and its body. */
#ifndef E2B_MCP_TRANSPORT_REST_ERRORS_H
#define E2B_MCP_TRANSPORT_REST_ERRORS_H

#include "base/buffer.h"

#include <e2b/error.h>

unsigned mcp_rest_status_for(e2b_status kind);
void mcp_rest_write_error(e2b__buffer *out, const char *code, const char *message,
                          bool may_have_taken_effect);
/* For a refusal that comes before any tool is called. */
void mcp_rest_write_refusal(e2b__buffer *out, unsigned status, const char *message);

#endif
