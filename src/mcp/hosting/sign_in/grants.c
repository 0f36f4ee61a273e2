#include "mcp/hosting/sign_in/grants.h"

#include "mcp/secret.h"
#include "mcp/state/record.h"

enum {
    MOST_GRANTS = 65536
};

mcp_table mcp_grants(mcp_store *store) {
    return (mcp_table){store, "grants", MOST_GRANTS};
}

bool mcp_grant_id_of(const char *token, const char *prefix, mcp_grant_id *id) {
    *id = (mcp_grant_id){0};
    if (strncmp(token, prefix, strlen(prefix)) != 0 ||
        strspn(token + strlen(prefix), "0123456789abcdef") <= MCP_GRANT_ID_SIZE) {
        return false;
    }
    memcpy(id->text, token + strlen(prefix), MCP_GRANT_ID_SIZE);
    return true;
}

const char *mcp_grant_token(e2b__task *task, const char *prefix, const char *id) {
    return e2b__task_format(task, "%s%s%s%s", prefix, id, mcp_random(task), mcp_random(task));
}

const char *mcp_grant_family_of(e2b__task *task, const char *token) {
    return e2b__task_format(task, "%.*s", MCP_RANDOM_SIZE,
                            token + strlen(MCP_REFRESH_PREFIX) + MCP_GRANT_ID_SIZE);
}

bool mcp_grant_knows(const cJSON *grant, const char *member, const char *token) {
    e2b__buffer hash = {0};
    mcp_hash_write(&hash, token);
    bool is_known = !hash.failed && mcp_is_same_secret(hash.data, mcp_record_text(grant, member));
    e2b__buffer_release(&hash);
    return is_known;
}

mcp_tenant *mcp_grant_tenant(const cJSON *grant, const mcp_tenants *tenants) {
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        if (strcmp(tenant->server.identity, mcp_record_text(grant, "link")) == 0) {
            mcp_role role = mcp_role_of(e2b__json_member(grant, "person"), tenant);
            return role == MCP_STRANGER ? NULL : tenant;
        }
    }
    return NULL;
}
