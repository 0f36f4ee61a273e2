/* Legacy sessions, which is how we recall that a client can be asked. */
#ifndef E2B_MCP_TRANSPORT_SESSIONS_H
#define E2B_MCP_TRANSPORT_SESSIONS_H

#include "base/utf8.h"
#include "mcp/protocol/session.h"

typedef struct mcp_sessions {
    mcp_server *server;
    /* The one that has been idle longest is first. */
    e2b__ring ring;
    size_t count;
} mcp_sessions;

typedef struct mcp_http_session {
    mcp_session session;
    e2b__ring node;
    const char *id;
} mcp_http_session;

void mcp_sessions_open(mcp_sessions *sessions, mcp_server *server);
void mcp_sessions_close(mcp_sessions *sessions);
void mcp_sessions_give_up_questions(mcp_sessions *sessions);

/* NULL if there is no room for another. `caller` is who signed in, or NULL. */
mcp_http_session *mcp_sessions_add(mcp_sessions *sessions, const char *caller);
/* Only the caller who began a session finds it. */
mcp_http_session *mcp_sessions_find(mcp_sessions *sessions, const char *id, const char *caller);
void mcp_sessions_remove(mcp_sessions *sessions, mcp_http_session *session);

#endif
