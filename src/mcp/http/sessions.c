/* Legacy sessions, which is how we recall that a client can be asked. */
#include "mcp/http/site.h"

#include "base/random.h"

#include <openssl/crypto.h>

#include <string.h>

enum {
    MOST_SESSIONS = 1024
};

/* Clients seldom say goodbye. One whose session has gone gets a 404, and begins another. */
static bool make_room(mcp_site *site) {
    for (e2b_link *link = site->sessions.next; link != &site->sessions; link = link->next) {
        mcp_http_session *oldest = E2B_CONTAINER_OF(link, mcp_http_session, link);
        if (oldest->session.call_count == 0) {
            mcp_http_session_free(site, oldest);
            return true;
        }
    }
    return false;
}

mcp_http_session *mcp_http_session_new(mcp_site *site) {
    bool has_room = site->session_count < MOST_SESSIONS || make_room(site);
    mcp_http_session *made = has_room ? e2b_owner_new(sizeof *made) : NULL;
    if (!made) {
        return NULL;
    }
    e2b_buffer id = {0};
    id.failed = e2b_random_token(&id, NULL) != E2B_OK;
    made->id = e2b_arena_take(e2b_owner_arena(made), &id);
    if (!made->id) {
        e2b_free(made);
        return NULL;
    }
    mcp_session_open(&made->session, &site->server);
    e2b_ring_append(&site->sessions, &made->link);
    site->session_count++;
    return made;
}

mcp_http_session *mcp_http_session_find(mcp_site *site, const char *id) {
    size_t size = strlen(id);
    for (e2b_link *link = site->sessions.previous; link != &site->sessions; link = link->previous) {
        mcp_http_session *found = E2B_CONTAINER_OF(link, mcp_http_session, link);
        if (strlen(found->id) == size && CRYPTO_memcmp(found->id, id, size) == 0) {
            e2b_ring_remove(link);
            e2b_ring_append(&site->sessions, link);
            return found;
        }
    }
    return NULL;
}

void mcp_http_session_free(mcp_site *site, mcp_http_session *session) {
    mcp_session_end(&session->session);
    e2b_ring_remove(&session->link);
    site->session_count--;
    e2b_free(session);
}
