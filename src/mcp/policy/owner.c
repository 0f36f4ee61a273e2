#include "mcp/policy/owner.h"

#include "base/utf8.h"
#include "mcp/secret.h"

#include <e2b/label.h>

enum {
    DIGITS_OF_HASH = 32
};

const char *mcp_owner_for(e2b__arena *arena, const mcp_server *server, const char *caller) {
    if (!server->keeps_people_apart || !caller) {
        return server->owner;
    }
    e2b__buffer owner = {0};
    e2b__buffer_format(&owner, "%s:", server->owner);
    mcp_hash_write(&owner, caller);
    if (!owner.failed) {
        e2b__buffer_truncate(&owner, strlen(server->owner) + strlen(":") + DIGITS_OF_HASH);
    }
    return e2b__arena_take(arena, &owner);
}

bool mcp_is_owned_by(const char *owner, e2b_string_map metadata) {
    return owner && e2b__text_equals(e2b_string_map_get(metadata, E2B_OWNER_KEY), owner);
}

bool mcp_is_made_through(const mcp_server *server, e2b_string_map metadata) {
    const char *owner = e2b_string_map_get(metadata, E2B_OWNER_KEY);
    size_t size = strlen(server->owner);
    return owner && strncmp(owner, server->owner, size) == 0 &&
           (!owner[size] || (server->link && owner[size] == ':'));
}

e2b_string_map mcp_filter_for(const mcp_server *server, e2b_string_entry *room) {
    *room = (e2b_string_entry){E2B_OWNER_KEY, server->owner};
    return (e2b_string_map){room, server->keeps_people_apart ? 0 : 1};
}
