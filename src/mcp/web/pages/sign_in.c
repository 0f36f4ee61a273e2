/* Signing in with an invitation, and signing out. */
#include "mcp/secret.h"
#include "mcp/web/session.h"

enum {
    SESSION_SECONDS = 12 * 60 * 60,
    MOST_SESSIONS = 65536
};

mcp_table mcp_browser_sessions(const mcp_page *page) {
    return (mcp_table){page->site->store, "sessions", MOST_SESSIONS};
}

e2b_status mcp_await_new_session(e2b__task *task, const char *person) {
    mcp_page *page = mcp_page_of(task);
    page->session_cookie = e2b__task_format(task, "%s%s", mcp_random(task), mcp_random(task));
    return mcp_store_swap(task, mcp_browser_sessions(page), mcp_hash(task, page->session_cookie),
                          NULL, person, SESSION_SECONDS * 1000LL);
}

static bool is_our_address(e2b__task *task, const char *address) {
    for (const char *at = address; *at; at++) {
        if (*at <= ' ' || *at > '~') {
            return false;
        }
    }
    const char *path = e2b__task_format(task, "%.*s", (int)strcspn(address, "?"), address);
    const mcp_page_route *route = mcp_web_find(mcp_page_of(task)->site, path);
    return route && route->get && !(route->traits & MCP_PAGE_IS_PUBLIC);
}

e2b_status mcp_enter_session(e2b__task *task, const char *next) {
    const mcp_page *page = mcp_page_of(task);
    if (!mcp_stored(task)->is_swapped) {
        return E2B__FAIL(&task->error, E2B_ERROR_UNAVAILABLE,
                         "there is no room for another session");
    }
    mcp_page_set_cookie(page, "", page->session_cookie, "Strict", SESSION_SECONDS);
    return mcp_page_redirect(task, is_our_address(task, next) ? next : "/approvals");
}

void mcp_write_sign_in(e2b__task *task, const char *next) {
    mcp_page *page = mcp_page_of(task);
    const mcp_options *options = page->site->options;
    e2b__buffer *out = &page->out;
    page->title = "Sign in";
    MCP_HTML(out, "<div class='narrow'>");
    mcp_page_write_heading(page, "Approve what your agents ask, and see what they are running.");
    if (options->oauth.client_id) {
        MCP_HTML(out, "<p><a class='button primary wide' href='%s'>Use your team’s account</a></p>",
                 mcp_address(task, mcp_openid_start_page.path, MCP_PAIRS({"next", next})));
    }
    MCP_HTML(out,
             "<form class='card' method='post' action='/sign-in'>"
             "<input type='hidden' name='next' value='%s'><label for='secret'>%s</label>"
             "<input id='secret' name='secret' type='password' autocomplete='off' required "
             "aria-describedby='hint'><p class='hint' id='hint'>%s</p>"
             "<button class='%s wide'>Sign in</button></form></div>",
             next, options->links_path ? "Your invitation" : "The server’s secret address",
             options->links_path ? "Paste the address that the server’s operator sent you. An "
                                   "agent’s token does not work here."
                                 : "e2b-mcp printed it when it started: look in its terminal, or "
                                   "in your client’s log for it.",
             options->oauth.client_id ? "" : "primary");
}

static e2b_status show(e2b__task *task) {
    mcp_write_sign_in(task, mcp_page_field(mcp_page_of(task), "next"));
    return E2B_OK;
}

static bool is_secret_of_the_one_user(mcp_web *web, const char *secret) {
    if (e2b__now() < web->launch_expiry && mcp_is_same_secret(secret, web->launch_secret)) {
        web->launch_expiry = 0;
        return true;
    }
    return mcp_is_same_secret(secret, web->secret);
}

/* The field holds the secret, or the whole address that ends in it. */
static const char *person_signing_in(e2b__task *task) {
    mcp_site *site = mcp_page_of(task)->site;
    const char *given = mcp_page_field(mcp_page_of(task), "secret");
    given = strchr(given, '#') ? strchr(given, '#') + 1 : given + strspn(given, " ");
    const char *secret = e2b__task_format(task, "%.*s", (int)strcspn(given, " \r\n"), given);
    if (site->options->links_path) {
        mcp_tenants_refresh(&site->tenants);
        return mcp_person_invited_by(task, &site->tenants, secret);
    }
    return is_secret_of_the_one_user(site->web, secret) ? MCP_RECORD(task, {"subject", "local"})
                                                        : NULL;
}

static e2b_status sign_in(e2b__task *task) {
    E2B__BEGIN(task);
    const char *person = person_signing_in(task);
    if (!person) {
        return MCP_PAGE_REFUSE(task, "that address is wrong, or has been revoked or replaced");
    }
    E2B__AWAIT(task, mcp_await_new_session(task, person));
    return mcp_enter_session(task, mcp_page_field(mcp_page_of(task), "next"));
    E2B__END(task);
}

static e2b_status sign_out(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_store_take(task, mcp_browser_sessions(page),
                                    mcp_hash(task, page->session_cookie)));
    mcp_page_set_cookie(page, "", "", "Strict", 0);
    return mcp_page_redirect(task, "/sign-in?done=signed-out");
    E2B__END(task);
}

const mcp_page_route mcp_sign_in_page = {"/sign-in", "Sign in", MCP_PAGE_IS_PUBLIC, show,
                                         .post = sign_in};
const mcp_page_route mcp_sign_out_page = {"/sign-out", "Sign out", .post = sign_out};
