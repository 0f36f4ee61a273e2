/* Who has signed in, and what they are to a link.
 *
 * A person is a JSON object in a session or a grant. It says only who they are: what they may do is
 * read from the link at each request, so that a revocation holds at once. */
#ifndef E2B_MCP_HOSTING_PEOPLE_H
#define E2B_MCP_HOSTING_PEOPLE_H

#include "mcp/hosting/tenants.h"

/* The subject of someone who was invited is this and their name. */
#define MCP_INVITED "invited:"

typedef enum mcp_role {
    MCP_STRANGER,
    MCP_MEMBER,
    MCP_OWNER /* May also change the link, and sees what every member does. */
} mcp_role;

/* With no link there is one user, who is the owner. */
mcp_role mcp_role_of(const cJSON *person, const mcp_tenant *tenant);
/* The person whose invitation this is, as a text of the task's, or NULL. */
const char *mcp_person_invited_by(e2b__task *task, const mcp_tenants *tenants, const char *secret);
/* The person that an ID token's claims stand for, with those of their groups that a link names. */
const char *mcp_person_of_claims(e2b__task *task, const mcp_tenants *tenants, const cJSON *claims);

#endif
