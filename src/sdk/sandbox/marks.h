/* The keys that our programs keep in a sandbox's metadata. docs/mcp.md has the format. */
#ifndef E2B_SDK_SANDBOX_MARKS_H
#define E2B_SDK_SANDBOX_MARKS_H

#include <stdbool.h>
#include <string.h>

#define E2B_KEY_PREFIX "e2b-c."
#define E2B_KEY_FORMAT E2B_KEY_PREFIX "format"
#define E2B_KEY_OWNER E2B_KEY_PREFIX "owner"
#define E2B_KEY_LABEL E2B_KEY_PREFIX "label"
#define E2B_KEY_LIFETIME E2B_KEY_PREFIX "lifetime"

#define E2B_MARKS_FORMAT "1"
/* The owner of sandboxes made by a program that has one user. */
#define E2B_LOCAL_OWNER "local"

/* Such a text is taken for an id, so no label may look like it. */
static inline bool e2b_looks_like_id(const char *text) {
    const size_t shortest_id = 20;
    size_t size = strspn(text, "0123456789abcdefghijklmnopqrstuvwxyz");
    return size >= shortest_id && !text[size];
}

#endif
