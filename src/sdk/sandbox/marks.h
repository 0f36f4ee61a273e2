/* The keys that our programs keep in a sandbox's metadata. docs/mcp.md has the format. */
#ifndef E2B_SDK_SANDBOX_MARKS_H
#define E2B_SDK_SANDBOX_MARKS_H

#include <stdbool.h>
#include <string.h>

#define E2B__KEY_PREFIX "e2b-c."
#define E2B__KEY_FORMAT E2B__KEY_PREFIX "format"
#define E2B__KEY_OWNER E2B__KEY_PREFIX "owner"
#define E2B__KEY_LABEL E2B__KEY_PREFIX "label"
#define E2B__KEY_CLIENT E2B__KEY_PREFIX "client"
#define E2B__KEY_LIFETIME E2B__KEY_PREFIX "lifetime"

#define E2B__MARKS_FORMAT "1"
/* The owner of sandboxes made by a program that has one user. */
#define E2B__LOCAL_OWNER "local"

/* Such a text is taken for an id, so no label may look like it. */
static inline bool e2b__looks_like_id(const char *text) {
    const size_t shortest_id = 20;
    size_t size = strspn(text, "0123456789abcdefghijklmnopqrstuvwxyz");
    return size >= shortest_id && !text[size];
}

#endif
