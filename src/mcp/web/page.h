/* One request for a page, as its handler sees it.
 *
 * A handler is a task's step. By the time that it runs, guard.c has checked the origin, the session
 * and the form's token. It writes the inside of <main> to `out`, or fails, and its error is shown.
 */
#ifndef E2B_MCP_WEB_PAGE_H
#define E2B_MCP_WEB_PAGE_H

#include "mcp/hosting/people.h"
#include "mcp/state/record.h"
#include "mcp/web/form.h"
#include "mcp/web/html.h"
#include "mcp/web/web.h"

#define MCP_PAGE_REFUSE(task, ...) E2B__FAIL(&(task)->error, E2B_ERROR_PERMISSION, __VA_ARGS__)
#define MCP_PAGE_REJECT(task, ...) \
    E2B__FAIL(&(task)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

enum {
    /* It needs no session, so its handler must not act on one's authority. */
    MCP_PAGE_IS_PUBLIC = 1 << 0,
    /* It is for programs, and answers in JSON. */
    MCP_PAGE_IS_ENDPOINT = 1 << 1,
    /* Its task runs on the client of the link. */
    MCP_PAGE_USES_E2B = 1 << 2,
    /* Its form is answered with a redirect to another site. */
    MCP_PAGE_LEADS_AWAY = 1 << 3,
    MCP_PAGE_NEEDS_SIGN_IN = 1 << 4,
    MCP_PAGE_NEEDS_OPENID = 1 << 5
};

typedef struct mcp_page_route {
    const char *path;
    const char *title;
    unsigned traits;
    e2b__step_fn *get; /* Either may be NULL. */
    e2b__step_fn *post;
    size_t state_size;
} mcp_page_route;

/* An owner. Its texts are copies, since the connection may go first. */
typedef struct mcp_page {
    mcp_http_request *request;
    mcp_site *site;
    const mcp_page_route *route;
    bool is_post;
    const char *address; /* Its path and query, in plain ASCII. */
    const char *body;
    /* Those of the query, and then those of the form. */
    e2b_string_map fields;
    const char *login_cookie; /* This and the next may be NULL. */
    const char *session_cookie;
    bool is_from_elsewhere;

    /* Unless it is public: who has signed in, and their links, of which there is at least one.
     * `tenant` is the one that the field `link` names, or else the first. */
    const cJSON *person;
    const char *form_token;
    mcp_tenant **tenants;
    size_t tenant_count;
    mcp_tenant *tenant;

    void *state; /* As many zeroed bytes as the route asks for. */
    const char *title;
    unsigned status;
    e2b__buffer out;
} mcp_page;

static inline mcp_page *mcp_page_of(const e2b__task *task) {
    return task->listener.context;
}

/* The last by that name, so that no query overrules a form, or "". */
const char *mcp_page_field(const mcp_page *page, const char *name);
const char *mcp_page_subject(const mcp_page *page);
/* A link's name, or "" for the one user. */
const char *mcp_link_name_of(const mcp_tenant *tenant);
/* `base`, with these added to its query, as a text of the task's. */
const char *mcp_address(e2b__task *task, const char *base, e2b_string_map fields);
/* Each of these is a handler's last word. The second goes back to the page, which then says `done`.
 */
e2b_status mcp_page_redirect(e2b__task *task, const char *address);
e2b_status mcp_page_done(e2b__task *task, const char *done);
/* `suffix` tells our cookies apart. An empty value removes one. */
void mcp_page_set_cookie(const mcp_page *page, const char *suffix, const char *value,
                         const char *same_site, int seconds);

/* In layout.c. */
/* Opens a form that posts to `action`, with its token and any link's name. */
void mcp_page_open_form(mcp_page *page, const char *action, const mcp_tenant *tenant);
/* The heading, a sentence under it, and what the last form did. */
void mcp_page_write_heading(mcp_page *page, const char *sentence);
/* A choice among the person's links, if they have several. */
void mcp_page_write_link_tabs(mcp_page *page);
void mcp_page_write_empty(mcp_page *page, const char *heading, const char *sentence);
/* A moment, which the script then shows as "in 5 min". */
void mcp_page_write_time(mcp_page *page, int64_t seconds);
void mcp_page_write_failure(mcp_page *page, const e2b_error *error);
void mcp_page_write_document(const mcp_page *page, e2b__buffer *out);

extern const mcp_page_route mcp_approvals_page, mcp_sandboxes_page, mcp_links_page;
extern const mcp_page_route mcp_sign_in_page, mcp_sign_out_page, mcp_consent_page;
extern const mcp_page_route mcp_openid_start_page, mcp_openid_callback_page;
extern const mcp_page_route mcp_oauth_metadata_endpoint, mcp_oauth_register_endpoint;
extern const mcp_page_route mcp_oauth_token_endpoint, mcp_oauth_revoke_endpoint;

#endif
