/* What is inside an e2b_sandbox, and what its envd can do. */
#ifndef E2B_SDK_SANDBOX_HANDLE_H
#define E2B_SDK_SANDBOX_HANDLE_H

#include "base/arena.h"

#include <e2b/sandbox.h>

/* None of its texts is NULL. */
struct e2b_sandbox {
    e2b_client *client;
    e2b_sandbox_access access;
    const char *envd_version;
};

typedef enum e2b_feature {
    E2B_FEATURE_ANY,
    E2B_FEATURE_RECURSIVE_WATCH,
    E2B_FEATURE_METRICS,
    E2B_FEATURE_NO_STDIN,
    E2B_FEATURE_DEFAULT_USER,
    E2B_FEATURE_CLOSE_STDIN,
    E2B_FEATURE_RAW_UPLOAD,
    E2B_FEATURE_FILE_METADATA,
    E2B_FEATURE_WATCH_ENTRIES,
    E2B_FEATURE_WATCH_NETWORK_MOUNTS
} e2b_feature;

/* These borrow from the reply. */
e2b_sandbox e2b_sandbox_from_reply(e2b_client *client, const e2b_api_sandbox *reply);
e2b_sandbox e2b_sandbox_from_info(e2b_client *client, const e2b_api_sandbox_detail *info);
/* False if memory runs out. */
bool e2b_sandbox_copy(e2b_sandbox *copy, const e2b_sandbox *sandbox, e2b_arena *arena);

bool e2b_sandbox_has(const e2b_sandbox *sandbox, e2b_feature feature);
/* Fails with E2B_ERROR_UNSUPPORTED, naming both versions. */
e2b_status e2b_sandbox_require(const e2b_sandbox *sandbox, e2b_feature feature, e2b_error *error);
/* The user to name in a request, or NULL to leave it to envd. */
const char *e2b_sandbox_user(const e2b_sandbox *sandbox, const char *chosen);

/* Adds, to an empty buffer, what envd takes in place of its token. An `expiry` of 0 is none. */
void e2b_signature_write(e2b_buffer *out, const char *path, const char *action, const char *user,
                         const char *token, int64_t expiry);

#endif
