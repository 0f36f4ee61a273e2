/* What push, diff and pull share on this side of the base, which guest/base.sh keeps. */
#ifndef E2B_SDK_WORKSPACE_BASE_H
#define E2B_SDK_WORKSPACE_BASE_H

#include "sdk/process/script.h"

enum {
    /* Of a blob's id or of a name, in hexadecimal and with a NUL. */
    E2B__ID_SIZE = 41
};

/* SHA-1 as git uses it, where `kind` is "blob" for a file's bytes or a link's target. It starts
 * zeroed, and can be started again and again before it is released. */
typedef struct e2b__hasher {
    struct evp_md_ctx_st *digest;
    bool failed;
} e2b__hasher;

void e2b__hasher_start(e2b__hasher *hasher, const char *kind, uint64_t size);
void e2b__hasher_add(e2b__hasher *hasher, e2b_bytes bytes);
e2b_status e2b__hasher_finish(e2b__hasher *hasher, char id[E2B__ID_SIZE], e2b_error *error);
void e2b__hasher_release(e2b__hasher *hasher);
/* All of that at once. */
e2b_status e2b__base_hash(const char *kind, e2b_bytes bytes, char id[E2B__ID_SIZE],
                          e2b_error *error);
/* What the base knows a local folder by, as `base_source`. `top` is its real path. */
e2b_status e2b__base_source(const char *top, char source[E2B__ID_SIZE], e2b_error *error);

/* Whether none of its names is empty, "." or "..". A path from the sandbox is looked up in the
 * local folder, and must not lead out of it. */
bool e2b__base_path_is_inside(const char *path);

/* A remote path as the script's `cwd` and the argument of open_base, so that envd finds the home
 * without another request. `path` points into `remote`. The script runs as the caller's user. */
typedef struct e2b__base_place {
    const char *cwd;
    const char *path;
} e2b__base_place;

e2b__base_place e2b__base_place_of(const char *remote);

/* E2B_OK, or why a script that began with open_base failed. With no workspace at `remote`, that is
 * E2B_ERROR_NOT_FOUND. */
e2b_status e2b__base_judge(const e2b_command_result *result, const char *remote, e2b_error *error);

/* A pull calls this when it advances the base, with the local folder's real path. The next push
 * then first asks what has advanced, and so does not send back what was pulled. It is only ever a
 * help. */
void e2b__cache_doubt(const e2b_sandbox *sandbox, const char *top);

#endif
