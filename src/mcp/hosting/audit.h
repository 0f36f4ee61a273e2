/* The audit log: one line of JSON on standard output for each call of a link. */
#ifndef E2B_MCP_HOSTING_AUDIT_H
#define E2B_MCP_HOSTING_AUDIT_H

#include "mcp/server.h"

void mcp_audit(const char *link, const mcp_call_record *record);

#endif
