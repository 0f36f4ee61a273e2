/* Run unattended, Gemini CLI drops any tool named write_file, as its own is. So it is shown ours
 * under another name. A hosted server knows it by its handshake, and a local one by --client too.
 */
#ifndef E2B_MCP_PROTOCOL_GEMINI_H
#define E2B_MCP_PROTOCOL_GEMINI_H

#include "mcp/protocol/session.h"

bool mcp_is_gemini(const cJSON *client_info);
/* Adds a tool to a JSON array, as the session's client is to see it. */
void mcp_write_definition(e2b__buffer *out, const mcp_session *session, const mcp_tool *tool);
/* The name in the catalogue for one that the session's client calls. */
const char *mcp_own_name(const mcp_session *session, const char *name);

#endif
