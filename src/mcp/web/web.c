#include "mcp/web/web.h"

#include "base/random.h"
#include "base/utf8.h"
#include "common/system/process.h"
#include "mcp/embedded.h"
#include "mcp/log.h"
#include "mcp/web/page.h"

#include <stdlib.h>
#include <strings.h>

enum {
    LAUNCH_MS = 2 * 60 * 1000
};

static e2b_status give_file(e2b__task *task, const char *type, const char *text) {
    mcp_page *page = mcp_page_of(task);
    page->request->content_type = type;
    e2b__buffer_add_text(&page->out, text);
    return E2B_OK;
}

static e2b_status give_style(e2b__task *task) {
    return give_file(task, "text/css; charset=utf-8", mcp_embedded_pages_css);
}

static e2b_status give_script(e2b__task *task) {
    return give_file(task, "text/javascript; charset=utf-8", mcp_embedded_pages_js);
}

static e2b_status go_home(e2b__task *task) {
    return mcp_page_redirect(task, "/approvals");
}

static const mcp_page_route *const ROUTES[] = {
    &(const mcp_page_route){"/", .traits = MCP_PAGE_IS_PUBLIC, .get = go_home},
    &(const mcp_page_route){"/pages.css", .traits = MCP_PAGE_IS_PUBLIC, .get = give_style},
    &(const mcp_page_route){"/pages.js", .traits = MCP_PAGE_IS_PUBLIC, .get = give_script},
    &mcp_approvals_page,
    &mcp_sandboxes_page,
    &mcp_links_page,
    &mcp_sign_in_page,
    &mcp_sign_out_page,
    &mcp_openid_start_page,
    &mcp_openid_callback_page,
    &mcp_consent_page,
    &mcp_oauth_metadata_endpoint,
    &mcp_oauth_register_endpoint,
    &mcp_oauth_token_endpoint,
    &mcp_oauth_revoke_endpoint,
};

static bool is_served(const mcp_options *options, const mcp_page_route *route) {
    return (options->signs_in || !(route->traits & MCP_PAGE_NEEDS_SIGN_IN)) &&
           (options->oauth.client_id || !(route->traits & MCP_PAGE_NEEDS_OPENID));
}

const mcp_page_route *mcp_web_find(const mcp_site *site, const char *path) {
    for (size_t i = 0; site->web && i < E2B__COUNT(ROUTES); i++) {
        if (strcmp(path, ROUTES[i]->path) == 0 && is_served(site->options, ROUTES[i])) {
            return ROUTES[i];
        }
    }
    return NULL;
}

static browser_command choose_browser(void) {
    char *chosen = getenv("BROWSER");
    return chosen ? (browser_command){.program = *chosen ? chosen : NULL} : process_usual_browser();
}

/* It gets none of our streams, which may be MCP's. The address has been printed if this fails. */
static void open_browser(mcp_web *web, event_loop *loop) {
    e2b__buffer address = {0};
    e2b__buffer_format(&address, "%s/sign-in#%s", web->url, web->launch_secret);
    browser_command browser = choose_browser();
    char *arguments[] = {browser.program, browser.argument, NULL, NULL};
    arguments[browser.argument ? 2 : 1] = address.data;
    uv_process_options_t options = {
        .file = arguments[0], .args = arguments, .flags = UV_PROCESS_DETACHED};
    if (options.file && !address.failed && uv_spawn(&loop->uv, &web->browser, &options) == 0) {
        web->launch_expiry = e2b__after(e2b__now(), LAUNCH_MS);
    }
    e2b__buffer_release(&address);
}

static const char *new_secret(mcp_web *web) {
    e2b__buffer text = {0};
    text.failed = e2b__random_token(&text, NULL) != E2B_OK;
    return e2b__arena_take(e2b__owner_arena(web), &text);
}

static e2b_status invite_the_one_user(mcp_site *site, e2b_error *error) {
    mcp_web *web = site->web;
    web->secret = new_secret(web);
    web->launch_secret = new_secret(web);
    if (!web->secret || !web->launch_secret) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot make a secret for the pages");
    }
    mcp_log("approve calls at %s/sign-in#%s (keep this address from the agent)", web->url,
            web->secret);
    open_browser(web, &site->loop);
    return E2B_OK;
}

e2b_status mcp_web_open(mcp_site *site, const char *origin, e2b_error *error) {
    const mcp_options *options = site->options;
    mcp_web *web = site->web = e2b__owner_new(sizeof *web);
    if (!web) {
        return E2B__FAIL_MEMORY(error);
    }
    const char *url = options->public_url ? options->public_url : origin;
    web->url = e2b__arena_text(e2b__owner_arena(web), url);
    web->is_https = strncasecmp(url, "https:", strlen("https:")) == 0;
    /* A browser shares cookies among ports, and several servers may run on one machine. */
    e2b__buffer name = {0};
    e2b__buffer_add_text(&name, web->is_https ? "__Host-e2b-mcp" : "e2b-mcp-");
    const char *port = strrchr(url, ':');
    if (!web->is_https && port) {
        e2b__buffer_add(&name, port + 1, strspn(port + 1, "0123456789"));
    }
    web->cookie_name = e2b__arena_take(e2b__owner_arena(web), &name);
    if (!web->url || !web->cookie_name) {
        return E2B__FAIL_MEMORY(error);
    }
    if (options->waits_for_approval) {
        mcp_tenants_wait_at(&site->tenants, site->store, web->url);
    }
    if (!options->links_path) {
        return invite_the_one_user(site, error);
    }
    mcp_log("the pages are at %s/approvals", web->url);
    return E2B_OK;
}
