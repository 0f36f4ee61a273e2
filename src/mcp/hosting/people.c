#include "mcp/hosting/people.h"

#include "base/utf8.h"
#include "mcp/hosting/oauth/token.h"
#include "mcp/secret.h"
#include "mcp/state/record.h"

static bool has_group_of(const cJSON *person, const mcp_link *link) {
    const cJSON *groups = e2b__json_member(person, "groups");
    for (const cJSON *group = groups ? groups->child : NULL; group; group = group->next) {
        if (cJSON_IsString(group) && mcp_list_has(link->groups, group->valuestring)) {
            return true;
        }
    }
    return false;
}

mcp_role mcp_role_of(const cJSON *person, const mcp_tenant *tenant) {
    const mcp_link *link = tenant->link;
    if (!link) {
        return MCP_OWNER;
    }
    const char *subject = mcp_record_text(person, "subject");
    const char *invitation = e2b__json_member_text(person, "invitation");
    if (mcp_list_has(link->excluded, subject)) {
        return MCP_STRANGER;
    }
    bool is_named_owner = mcp_list_has(link->owners, subject);
    if (invitation) {
        bool is_owner = is_named_owner || strcmp(subject, MCP_INVITED MCP_FIRST_PERSON) == 0;
        return !mcp_list_has(link->invitations, invitation) ? MCP_STRANGER
               : is_owner                                   ? MCP_OWNER
                                                            : MCP_MEMBER;
    }
    /* A store outlasts a change of provider, and the new one may use the same names. */
    if (!e2b__text_equals(mcp_record_text(person, "issuer"),
                          tenant->server.options->oauth.issuer)) {
        return MCP_STRANGER;
    }
    bool is_member = mcp_list_has(link->subjects, subject) || has_group_of(person, link);
    return is_named_owner ? MCP_OWNER : is_member ? MCP_MEMBER : MCP_STRANGER;
}

const char *mcp_person_invited_by(e2b__task *task, const mcp_tenants *tenants, const char *secret) {
    const char *hash = mcp_hash(task, secret);
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        for (size_t i = 0; i < tenant->link->invitations.count; i++) {
            const char *invitation = tenant->link->invitations.items[i];
            const char *colon = strchr(invitation, ':');
            if (colon && mcp_is_same_secret(colon + 1, hash)) {
                const char *name =
                    e2b__task_format(task, "%.*s", (int)(colon - invitation), invitation);
                return MCP_RECORD(task, {"subject", e2b__task_format(task, MCP_INVITED "%s", name)},
                                  {"name", name}, {"invitation", invitation});
            }
        }
    }
    return NULL;
}

static const char *name_in(const cJSON *claims) {
    static const char *const names[] = {"email", "preferred_username", "name"};
    for (size_t i = 0; i < E2B__COUNT(names); i++) {
        if (*mcp_record_text(claims, names[i])) {
            return mcp_record_text(claims, names[i]);
        }
    }
    return mcp_record_text(claims, "sub");
}

const char *mcp_person_of_claims(e2b__task *task, const mcp_tenants *tenants, const cJSON *claims) {
    e2b__buffer person = {0};
    e2b__json_open(&person, '{');
    e2b__json_put_string(&person, "subject", mcp_record_text(claims, "sub"));
    e2b__json_put_string(&person, "issuer", mcp_record_text(claims, "iss"));
    e2b__json_put_string(&person, "name", name_in(claims));
    e2b__json_put_open(&person, "groups", '[');
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        e2b_string_list groups = tenant->link->groups;
        for (size_t i = 0; i < groups.count; i++) {
            if (mcp_claims_have_group(claims, &tenants->options->oauth, groups.items[i])) {
                e2b__json_string(&person, groups.items[i]);
            }
        }
    }
    e2b__json_close(&person, ']');
    e2b__json_close(&person, '}');
    return e2b__task_take(task, &person);
}
