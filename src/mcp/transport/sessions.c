#include "mcp/transport/sessions.h"

#include "base/random.h"
#include "mcp/policy/approval.h"

#include <openssl/crypto.h>

#include <string.h>

enum {
    MOST_SESSIONS = 1024
};

void mcp_sessions_open(mcp_sessions *sessions, mcp_server *server) {
    *sessions = (mcp_sessions){.server = server};
    e2b__ring_init(&sessions->ring);
}

void mcp_sessions_close(mcp_sessions *sessions) {
    E2B__FOR_EACH(mcp_http_session, each, &sessions->ring, node) {
        mcp_sessions_remove(sessions, each);
    }
}

void mcp_sessions_give_up_questions(mcp_sessions *sessions) {
    E2B__FOR_EACH(mcp_http_session, each, &sessions->ring, node) {
        mcp_approval_give_up(&each->session);
    }
}

/* Clients seldom say goodbye. One whose session has gone gets a 404, and begins another. */
static bool make_room(mcp_sessions *sessions) {
    E2B__FOR_EACH(mcp_http_session, oldest, &sessions->ring, node) {
        if (oldest->session.call_count == 0) {
            mcp_sessions_remove(sessions, oldest);
            return true;
        }
    }
    return false;
}

mcp_http_session *mcp_sessions_add(mcp_sessions *sessions, const char *caller) {
    bool has_room = sessions->count < MOST_SESSIONS || make_room(sessions);
    mcp_http_session *made = has_room ? e2b__owner_new(sizeof *made) : NULL;
    if (!made) {
        return NULL;
    }
    e2b__buffer id = {0};
    id.failed = e2b__random_token(&id, NULL) != E2B_OK;
    made->id = e2b__arena_take(e2b__owner_arena(made), &id);
    mcp_session_open(&made->session, sessions->server);
    made->session.caller = caller ? e2b__arena_text(e2b__owner_arena(made), caller) : NULL;
    if (!made->id || (caller && !made->session.caller)) {
        e2b_free(made);
        return NULL;
    }
    e2b__ring_append(&sessions->ring, &made->node);
    sessions->count++;
    return made;
}

mcp_http_session *mcp_sessions_find(mcp_sessions *sessions, const char *id, const char *caller) {
    size_t size = strlen(id);
    for (e2b__ring *node = sessions->ring.previous; node != &sessions->ring;
         node = node->previous) {
        mcp_http_session *found = E2B__CONTAINER_OF(node, mcp_http_session, node);
        if (strlen(found->id) == size && CRYPTO_memcmp(found->id, id, size) == 0 &&
            e2b__text_equals(found->session.caller, caller)) {
            e2b__ring_remove(node);
            e2b__ring_append(&sessions->ring, node);
            return found;
        }
    }
    return NULL;
}

void mcp_sessions_remove(mcp_sessions *sessions, mcp_http_session *session) {
    mcp_session_end(&session->session);
    e2b__ring_remove(&session->node);
    sessions->count--;
    e2b_free(session);
}
