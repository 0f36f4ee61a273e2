/* Telling the caller of create_sandbox where its sandbox is not what was asked for. */
#ifndef E2B_MCP_TOOLS_CREATE_NOTES_H
#define E2B_MCP_TOOLS_CREATE_NOTES_H

#include "mcp/tools/work.h"

/* For a label in use. `parent` is the id that `from` stood for, or NULL if it was not given. */
void mcp_note_ignored(mcp_work *work, const e2b_lookup_result *found, const char *parent);
/* For any sandbox, since a compatible host may ignore the setting. `info` may be NULL. */
void mcp_note_open_internet(mcp_work *work, const e2b_api_sandbox_detail *info);

#endif
