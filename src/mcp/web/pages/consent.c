/* /oauth/authorize: a person lets an MCP client use one of their links.
 *
 * Nothing is fetched for anyone who has not signed in. A faulty request is shown and not sent back,
 * since anyone can register an address to be sent to. */
#include "mcp/hosting/sign_in/clients.h"
#include "mcp/hosting/sign_in/grants.h"
#include "mcp/secret.h"
#include "mcp/transport/authority.h"
#include "mcp/web/page.h"

#include <time.h>

enum {
    CHALLENGE_SIZE = 43
};

typedef struct consent {
    const char *client_name;
    const char *code;
} consent;

/* A resource is /mcp, for any link, or /mcp/LINK. */
static bool suits_resource(e2b__task *task, const mcp_tenant *tenant) {
    const mcp_page *page = mcp_page_of(task);
    const char *resource = mcp_page_field(page, "resource");
    const char *any = e2b__task_format(task, "%s/mcp", page->site->web->url);
    return !*resource || strcmp(resource, any) == 0 ||
           strcmp(resource, e2b__task_format(task, "%s/%s", any, tenant->link->name)) == 0;
}

static e2b_status check_request(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    if (strcmp(mcp_page_field(page, "response_type"), "code") != 0) {
        return MCP_PAGE_REJECT(task, "the client must ask with response_type=code");
    }
    if (strcmp(mcp_page_field(page, "code_challenge_method"), "S256") != 0 ||
        strlen(mcp_page_field(page, "code_challenge")) != CHALLENGE_SIZE) {
        return MCP_PAGE_REJECT(task, "the client must use PKCE, with S256");
    }
    for (size_t i = 0; i < page->tenant_count; i++) {
        if (suits_resource(task, page->tenants[i])) {
            return E2B_OK;
        }
    }
    return MCP_PAGE_REFUSE(task, "the client asks for a resource that is none of your links");
}

static void write_client(mcp_page *page) {
    const char *id = mcp_page_field(page, "client_id");
    const char *address = mcp_page_field(page, "redirect_uri");
    e2b_bytes authority = mcp_authority_of(address);
    /* An app's scheme may be a browser's, and lead to any site. */
    const char *place = !authority.data              ? "Whichever app opens "
                        : mcp_is_loopback(authority) ? "A program on your computer, at "
                                                     : "";
    MCP_HTML(&page->out,
             "<dl class='facts stacked'><div><dt>Its name comes from</dt><dd>%s</dd></div>"
             "<div><dt>Access goes to</dt><dd>%s%s</dd></div></dl>",
             mcp_is_document_id(id) ? id : "The client itself. Nobody has checked it.", place,
             address);
}

static void write_links(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const char *checked = "checked";
    MCP_HTML(&page->out, "<fieldset class='choices'><legend>Link</legend>");
    for (size_t i = 0; i < page->tenant_count; i++) {
        const mcp_tenant *tenant = page->tenants[i];
        if (suits_resource(task, tenant)) {
            MCP_HTML(&page->out,
                     "<label><input type='radio' name='link' value='%s' %s><span><b>%s</b> Its "
                     "mode is %s.%s</span></label>",
                     tenant->link->name, checked, tenant->link->name,
                     mcp_mode_name(tenant->policy.mode),
                     *tenant->link->key ? "" : " It has no E2B key yet: add one under Links.");
            checked = "";
        }
    }
    MCP_HTML(&page->out, "</fieldset>");
}

static e2b_status ask(e2b__task *task, const consent *self) {
    mcp_page *page = mcp_page_of(task);
    const char *name = self->client_name;
    MCP_HTML(&page->out, "<div class='narrow'>");
    mcp_page_write_heading(page, e2b__task_format(task,
                                                  "“%s” asks to use E2B sandboxes as you. Allow it "
                                                  "only if you have just asked it to connect.",
                                                  *name ? name : "A client with no name"));
    MCP_HTML(&page->out, "<div class='card'>");
    write_client(page);
    mcp_page_open_form(page, page->address, NULL);
    write_links(task);
    MCP_HTML(
        &page->out,
        "<div class='actions'><button class='primary' name='decision' value='allow'>Allow</button>"
        "<button name='decision' value='deny'>Deny</button></div></form></div></div>");
    return E2B_OK;
}

static e2b_status send_back(e2b__task *task, const char *name, const char *value) {
    const mcp_page *page = mcp_page_of(task);
    const char *state = mcp_page_field(page, "state");
    return mcp_page_redirect(task,
                             mcp_address(task, mcp_page_field(page, "redirect_uri"),
                                         MCP_PAIRS({name, value}, {"state", *state ? state : NULL},
                                                   {"iss", page->site->web->url})));
}

static e2b_status put_grant(e2b__task *task, consent *self) {
    const mcp_page *page = mcp_page_of(task);
    const char *id = mcp_random(task);
    self->code = mcp_grant_token(task, MCP_CODE_PREFIX, id);
    e2b__buffer grant = {0};
    e2b__json_open(&grant, '{');
    e2b__json_key(&grant, "person");
    e2b__json_tree(&grant, page->person);
    mcp_record_put(&grant, MCP_PAIRS({"link", page->tenant->server.identity},
                                     {"client", mcp_page_field(page, "client_id")},
                                     {"redirect", mcp_page_field(page, "redirect_uri")},
                                     {"challenge", mcp_page_field(page, "code_challenge")},
                                     {"code", mcp_hash(task, self->code)}));
    e2b__json_put_int(&grant, "expiresAt", time(NULL) + MCP_GRANT_SECONDS);
    e2b__json_close(&grant, '}');
    return mcp_store_swap(task, mcp_grants(page->site->store), id, NULL,
                          e2b__task_take(task, &grant), MCP_CODE_SECONDS * 1000LL);
}

static e2b_status step(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    consent *self = page->state;
    const char *client_id = mcp_page_field(page, "client_id");
    E2B__BEGIN(task);
    E2B__TRY(check_request(task));
    if (mcp_is_document_id(client_id)) {
        E2B__AWAIT(task, mcp_await_client_document(task, page->site, client_id));
    }
    E2B__TRY(mcp_check_client(task, client_id, mcp_page_field(page, "redirect_uri"),
                              &self->client_name));
    if (!page->is_post) {
        return ask(task, self);
    }
    if (strcmp(mcp_page_field(page, "decision"), "allow") != 0 ||
        !suits_resource(task, page->tenant)) {
        return send_back(task, "error", "access_denied");
    }
    E2B__AWAIT(task, put_grant(task, self));
    return mcp_stored(task)->is_swapped ? send_back(task, "code", self->code)
                                        : send_back(task, "error", "temporarily_unavailable");
    E2B__END(task);
}

const mcp_page_route mcp_consent_page = {"/oauth/authorize",
                                         "Connect a client",
                                         MCP_PAGE_NEEDS_SIGN_IN | MCP_PAGE_LEADS_AWAY,
                                         step,
                                         step,
                                         sizeof(consent)};
