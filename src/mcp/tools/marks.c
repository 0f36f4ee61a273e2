#include "mcp/tools/marks.h"

#include "base/fail.h"
#include "codec/schema.h"

#include <string.h>
#include <strings.h>
#include <time.h>

enum {
    USUAL_LIFETIME_SECONDS = 300
};

bool mcp_is_ours(const mcp_server *server, e2b_string_map metadata) {
    const char *owner = e2b_string_map_get(metadata, E2B__KEY_OWNER);
    return owner && strcmp(owner, server->owner) == 0;
}

const char *mcp_label_of(const mcp_server *server, e2b_string_map metadata) {
    return mcp_is_ours(server, metadata) ? e2b_string_map_get(metadata, E2B__KEY_LABEL) : NULL;
}

int32_t mcp_lifetime_of(e2b_string_map metadata) {
    const char *text = e2b_string_map_get(metadata, E2B__KEY_LIFETIME);
    e2b__integer integer;
    int32_t seconds;
    bool is_valid = text && e2b__integer_parse(text, &integer) &&
                    e2b__integer_set(E2B__KIND_INT32, &seconds, integer) && seconds > 0;
    return is_valid ? seconds : USUAL_LIFETIME_SECONDS;
}

e2b_status mcp_refuse_our_keys(e2b_string_map metadata, e2b_error *error) {
    for (size_t i = 0; i < metadata.count; i++) {
        if (strncasecmp(metadata.items[i].key, E2B__KEY_PREFIX, strlen(E2B__KEY_PREFIX)) == 0) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "metadata"},
                                "cannot have keys that begin with " E2B__KEY_PREFIX
                                ", which are the server's own");
        }
    }
    return E2B_OK;
}

bool mcp_is_private(const e2b_api_sandbox_detail *sandbox) {
    return sandbox->network.has_allow_public_traffic && !sandbox->network.allow_public_traffic;
}

int32_t mcp_seconds_left(const e2b_api_sandbox_detail *sandbox) {
    int64_t left = sandbox->end_at.seconds - time(NULL) - 1;
    return left > 1 && left < INT32_MAX ? (int32_t)left : 1;
}
