/* What is inside an e2b_sandbox, and what its envd can do. */
#ifndef E2B_SDK_SANDBOX_HANDLE_H
#define E2B_SDK_SANDBOX_HANDLE_H

#include "base/arena.h"

#include <e2b/sandbox.h>

/* Of its texts, only the last may be NULL. */
struct e2b_sandbox {
    e2b_client *client;
    e2b_sandbox_access access;
    const char *envd_version;
    /* What its marks say, if the handle was made by someone who had seen them. */
    const char *seed;
    int32_t idle_seconds;
    /* Its MCP gateway's, if the handle started that. Otherwise it is NULL. */
    const char *mcp_token;
};

/* These borrow from the reply. */
e2b_sandbox e2b__sandbox_from_reply(e2b_client *client, const e2b_api_sandbox *reply);
e2b_sandbox e2b__sandbox_from_info(e2b_client *client, const e2b_api_sandbox_detail *info);
/* False if memory runs out. */
bool e2b__sandbox_copy(e2b_sandbox *copy, const e2b_sandbox *sandbox, e2b__arena *arena);

bool e2b__sandbox_has(const e2b_sandbox *sandbox, e2b_feature feature);
/* The user to name in a request, or NULL to leave it to envd. */
const char *e2b__sandbox_user(const e2b_sandbox *sandbox, const char *chosen);

/* Adds, to an empty buffer, what envd takes in place of its token. An `expiry` of 0 is none. */
void e2b__signature_write(e2b__buffer *out, const char *path, const char *action, const char *user,
                          const char *token, int64_t expiry);

#endif
