/* A person's session in a browser. The store knows it by the hash of its cookie. */
#ifndef E2B_MCP_WEB_SESSION_H
#define E2B_MCP_WEB_SESSION_H

#include "mcp/web/page.h"

#define MCP_LOGIN_COOKIE "-login"

mcp_table mcp_browser_sessions(const mcp_page *page);
/* A wait that stores a session for `person`, after which mcp_enter_session ends the page. It leads
 * on to `next` if that is one of ours. */
e2b_status mcp_await_new_session(e2b__task *task, const char *person);
e2b_status mcp_enter_session(e2b__task *task, const char *next);
/* The ways to sign in, which lead on to `next`. */
void mcp_write_sign_in(e2b__task *task, const char *next);

#endif
