/* Files of this folder that are built into the program. CMakeLists.txt lists them. */
#ifndef E2B_MCP_EMBEDDED_H
#define E2B_MCP_EMBEDDED_H

extern const char mcp_embedded_request_lua[];
extern const char mcp_embedded_pages_css[];
extern const char mcp_embedded_pages_js[];

#endif
