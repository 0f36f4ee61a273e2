/* A link: one E2B key, and what its callers may do with it. */
#ifndef E2B_MCP_HOSTING_LINKS_LINK_H
#define E2B_MCP_HOSTING_LINKS_LINK_H

#include "base/ring.h"
#include "mcp/policy/policy.h"

#define MCP_TOKEN_PREFIX "e2bmcp_"
#define MCP_INVITATION_PREFIX "e2bmcpi_"
/* Whom an invitation is for if it names nobody. They own the link. */
#define MCP_FIRST_PERSON "owner"

enum {
    MCP_MOST_LINKS = 4096,
    MCP_DEFAULT_RATE = 600
};

/* Each is an owner, released with e2b_free. A text that is not set is NULL. */
typedef struct mcp_link {
    e2b__ring node;
    const char *name;
    const char *key; /* Empty until its owner adds one. */
    const char *token_hash;
    int64_t rate; /* Requests a minute, or 0 for no limit. */
    const char *mode;
    e2b_string_list toolsets;
    e2b_string_list allow;
    e2b_string_list deny;
    /* Who may use it by signing in. */
    e2b_string_list subjects;
    e2b_string_list groups;
    const char *domain;
    const char *api_url;
    const char *sandbox_url;
    const char *volume_url;

    /* The rest came with format 2. */
    e2b_string_list owners;
    e2b_string_list excluded;    /* Subjects who are kept out, whatever else names them. */
    e2b_string_list invitations; /* Each is a person's name, a colon, and the hash of a secret. */
    const char *max_mode;
    e2b_string_list max_toolsets;
    const char *labels;
    const char *sees;
    e2b_optional_int64 max_sandboxes;
} mcp_link;

typedef enum mcp_setting_kind {
    MCP_SETTING_TEXT,
    MCP_SETTING_NAMES, /* A list, which a flag gives with commas between. */
    MCP_SETTING_TEXTS  /* A list whose items may hold commas. */
} mcp_setting_kind;

/* A text or a list in a link, by its names in the file and on the command line. */
typedef struct mcp_setting {
    const char *member;
    const char *flag; /* NULL if it has none. */
    mcp_setting_kind kind;
    size_t offset;
} mcp_setting;

/* Ends with a NULL member. The order is part of the file's format. */
extern const mcp_setting mcp_settings[];

static inline const char **mcp_link_text(const mcp_link *link, const mcp_setting *setting) {
    return (void *)((char *)link + setting->offset);
}

static inline e2b_string_list *mcp_link_list(const mcp_link *link, const mcp_setting *setting) {
    return (void *)((char *)link + setting->offset);
}

/* The list, or the text as a list of one or none. */
e2b_string_list mcp_link_values(const mcp_link *link, const mcp_setting *setting);

bool mcp_list_has(e2b_string_list list, const char *text);
bool mcp_is_link_name(const char *text);
/* Fails with E2B_ERROR_CONFIGURATION unless all of it but the key could be served. */
e2b_status mcp_link_check(const mcp_link *link, e2b_error *error);
/* Release the policy whatever it returns. */
e2b_status mcp_link_policy(const mcp_link *link, mcp_policy *policy, e2b_error *error);

/* Adds a new bearer token to an empty buffer, and keeps its hash in place of the last one. */
e2b_status mcp_link_issue_token(mcp_link *link, e2b__buffer *token, e2b_error *error);
/* Ends any invitation of this person's. Unless `secret` is NULL, it makes another, and adds its
 * secret to that empty buffer. */
e2b_status mcp_link_invite(mcp_link *link, const char *person, e2b__buffer *secret,
                           e2b_error *error);

/* `links` is the head of a ring of them. */
mcp_link *mcp_links_find(const e2b__ring *links, const char *name);
void mcp_links_release(e2b__ring *links);

#endif
