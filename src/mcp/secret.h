/* Making, hashing and comparing the secrets that people and clients hold. */
#ifndef E2B_MCP_SECRET_H
#define E2B_MCP_SECRET_H

#include "sdk/task/task.h"

enum {
    MCP_RANDOM_SIZE = 32
};

/* The texts last as long as the task. On failure they are "", and the task fails at its next wait.
 */
/* MCP_RANDOM_SIZE hex digits. */
const char *mcp_random(e2b__task *task);
/* SHA-256 in hex. */
const char *mcp_hash(e2b__task *task, const char *text);
/* SHA-256 in base64url, as PKCE has it. */
const char *mcp_challenge_for(e2b__task *task, const char *verifier);

/* Adds the same as mcp_hash gives. */
void mcp_hash_write(e2b__buffer *out, const char *text);
void mcp_base64url_write(e2b__buffer *out, const char *data, size_t size);
/* In constant time. NULL and "" match nothing. */
bool mcp_is_same_secret(const char *left, const char *right);

#endif
