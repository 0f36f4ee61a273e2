/* The way in and out for every page: the origin, the session and the form's token are checked here
 * and nowhere else, and here each answer gets its headers. A bearer token counts for nothing. */
#include "base/utf8.h"
#include "common/caseless.h"
#include "mcp/secret.h"
#include "mcp/transport/authority.h"
#include "mcp/transport/rest_errors.h"
#include "mcp/web/session.h"

#include <strings.h>

#define CONTENT_POLICY                                                              \
    "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; " \
    "img-src data:; base-uri 'none'; frame-ancestors 'none'"

enum {
    /* It has to fit in a cookie, for the way back from the identity provider. */
    LONGEST_ADDRESS = 3000
};

static bool has_trait(const mcp_page *page, unsigned trait) {
    return page->route->traits & trait;
}

static void add_protection(const mcp_page *page) {
    mcp_http_request *request = page->request;
    mcp_http_add_header(request, "Content-Security-Policy", CONTENT_POLICY "%s",
                        has_trait(page, MCP_PAGE_LEADS_AWAY) ? "" : "; form-action 'self'");
    mcp_http_add_header(request, "X-Frame-Options", "DENY");
    mcp_http_add_header(request, "X-Content-Type-Options", "nosniff");
    mcp_http_add_header(request, "Referrer-Policy", "same-origin");
}

static void write_failure(mcp_page *page, const e2b_error *error) {
    e2b__buffer_release(&page->out);
    page->request->content_type = NULL;
    page->status =
        page->status >= MHD_HTTP_BAD_REQUEST ? page->status : mcp_rest_status_for(error->kind);
    if (has_trait(page, MCP_PAGE_IS_ENDPOINT)) {
        const char *code = page->status < MHD_HTTP_INTERNAL_SERVER_ERROR
                               ? "invalid_request"
                               : "temporarily_unavailable";
        e2b__json_open(&page->out, '{');
        mcp_record_put(&page->out, MCP_PAIRS({"error", *error->code ? error->code : code},
                                             {"error_description", error->message}));
        e2b__json_close(&page->out, '}');
    } else {
        mcp_page_write_failure(page, error);
    }
}

static void finish(void *context, const e2b_error *error) {
    mcp_page *page = context;
    mcp_http_request *request = page->request;
    if (error->kind != E2B_OK) {
        write_failure(page, error);
    }
    if (request->content_type || has_trait(page, MCP_PAGE_IS_ENDPOINT)) {
        e2b__buffer_add(&request->output, page->out.data, page->out.size);
    } else {
        request->content_type = "text/html; charset=utf-8";
        mcp_page_write_document(page, &request->output);
    }
    request->output.failed = request->output.failed || page->out.failed;
    request->status = page->status;
    add_protection(page);
    for (size_t i = 0; i < page->tenant_count; i++) {
        mcp_tenant_drop(page->tenants[i]);
    }
    e2b__buffer_release(&page->out);
    e2b_free(page);
    request->channel.finish(&request->channel, NULL, 0, 0);
}

static void run(mcp_page *page, e2b_client *client, e2b__step_fn *step, e2b_done *done) {
    e2b__task *task;
    e2b_error error;
    if (e2b__task_new((void *)&task, sizeof *task, client,
                      E2B__ASYNC(e2b__notify_done, done, page, NULL), &error) != E2B_OK ||
        e2b__task_start(task, step, &error) != E2B_OK) {
        finish(page, &error);
    }
}

static e2b__step_fn *handler_of(const mcp_page *page) {
    return page->is_post ? page->route->post : page->route->get;
}

/* A browser keeps a strict cookie back on the way from another site, but sends it when our own page
 * asks again. That is safe, since no GET changes anything. */
static e2b_status ask_to_sign_in(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    page->status = MHD_HTTP_UNAUTHORIZED;
    if (page->is_from_elsewhere && !page->is_post) {
        page->title = "One moment";
        MCP_HTML(&page->out,
                 "<meta http-equiv='refresh' content='0;url=%s'><p><a href='%s'>Continue</a></p>",
                 page->address, page->address);
    } else {
        mcp_write_sign_in(task, page->address);
    }
    return E2B_OK;
}

static e2b_status hold_tenants(mcp_page *page, const cJSON *person, e2b_error *error) {
    mcp_tenants *tenants = &page->site->tenants;
    mcp_tenants_refresh(tenants);
    size_t count = 0;
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        count += mcp_role_of(person, tenant) != MCP_STRANGER;
    }
    page->tenants =
        (mcp_tenant **)e2b__arena_array(e2b__owner_arena(page), count, sizeof(mcp_tenant *));
    if (!page->tenants) {
        return E2B__FAIL_MEMORY(error);
    }
    const char *wanted = mcp_page_field(page, "link");
    E2B__FOR_EACH(mcp_tenant, tenant, &tenants->ring, node) {
        if (mcp_role_of(person, tenant) != MCP_STRANGER) {
            page->tenants[page->tenant_count++] = tenant;
            tenant->holders++;
            bool is_wanted = !*wanted || strcmp(wanted, mcp_link_name_of(tenant)) == 0;
            page->tenant = !page->tenant && is_wanted ? tenant : page->tenant;
        }
    }
    return E2B_OK;
}

/* Someone who has no link any more is as good as signed out. */
static e2b_status admit(mcp_page *page, const cJSON *person, e2b_error *error) {
    E2B__TRY(hold_tenants(page, person, error));
    if (page->tenant_count == 0) {
        return E2B_OK;
    }
    page->person = person;
    if (page->is_post && !mcp_is_same_secret(mcp_page_field(page, "token"), page->form_token)) {
        return E2B__FAIL(error, E2B_ERROR_PERMISSION,
                         "this form is not from your session, so nothing was done");
    }
    if (!page->tenant) {
        return E2B__FAIL(error, E2B_ERROR_PERMISSION, "you have been given no link by that name");
    }
    return has_trait(page, MCP_PAGE_USES_E2B) ? mcp_server_need_client(&page->tenant->server, error)
                                              : E2B_OK;
}

static void on_session(void *context, const e2b_error *outcome) {
    mcp_page *page = context;
    const cJSON *person = page->person;
    e2b_error error = *outcome;
    page->person = NULL;
    if (error.kind != E2B_OK || (person && admit(page, person, &error) != E2B_OK)) {
        finish(page, &error);
    } else if (!page->person) {
        run(page, page->site->client, ask_to_sign_in, finish);
    } else {
        run(page,
            has_trait(page, MCP_PAGE_USES_E2B) ? page->tenant->server.client : page->site->client,
            handler_of(page), finish);
    }
}

static e2b_status find_session(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    E2B__BEGIN(task);
    if (!page->session_cookie) {
        return E2B_OK;
    }
    E2B__AWAIT(task, mcp_store_get(task, mcp_browser_sessions(page),
                                   mcp_hash(task, page->session_cookie)));
    page->form_token =
        e2b__arena_text(e2b__owner_arena(page),
                        mcp_hash(task, e2b__task_format(task, "form:%s", page->session_cookie)));
    page->person = mcp_record_read(page, mcp_stored(task)->value);
    E2B__END(task);
}

/* Another port of loopback is another origin, and may be a sandbox's. */
static e2b_status check_origin(const mcp_page *page, e2b_error *error) {
    const char *host = mcp_http_header(page->request, MHD_HTTP_HEADER_HOST);
    const char *origin = mcp_http_header(page->request, MHD_HTTP_HEADER_ORIGIN);
    bool is_local = mcp_is_loopback((e2b_bytes){host, host ? strlen(host) : 0});
    if (!is_local && !page->site->options->public_url) {
        return E2B__FAIL(error, E2B_ERROR_PERMISSION,
                         "beyond loopback, the pages need the server to have a --public-url");
    }
    const char *authority = origin ? mcp_authority_of(origin).data : NULL;
    bool is_ours = !origin || strcasecmp(origin, page->site->web->url) == 0 ||
                   (is_local && e2b__text_equals(authority, host));
    return is_ours || has_trait(page, MCP_PAGE_IS_ENDPOINT)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_PERMISSION,
                           "this request came from another site, so nothing was done");
}

static enum MHD_Result add_to_query(void *query, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    mcp_form_write(query, MCP_PAIRS({name, value}));
    return MHD_YES;
}

static const char *cookie_of(mcp_page *page, const char *suffix) {
    e2b__buffer name = {0};
    e2b__buffer_format(&name, "%s%s", page->site->web->cookie_name, suffix);
    const char *value = MHD_lookup_connection_value(page->request->connection, MHD_COOKIE_KIND,
                                                    e2b__buffer_text(&name));
    e2b__buffer_release(&name);
    return e2b__text_is_set(value) ? e2b__arena_text(e2b__owner_arena(page), value) : NULL;
}

static e2b_status read_request(mcp_page *page, e2b_error *error) {
    const mcp_http_request *request = page->request;
    e2b__arena *arena = e2b__owner_arena(page);
    const char *site = mcp_http_header(request, "Sec-Fetch-Site");
    const char *type = mcp_http_header(request, MHD_HTTP_HEADER_CONTENT_TYPE);
    page->is_from_elsewhere = e2b__text_equals(site, "cross-site");
    page->session_cookie = cookie_of(page, "");
    page->login_cookie = cookie_of(page, MCP_LOGIN_COOKIE);
    page->body = e2b__arena_text(arena, e2b__buffer_text(&request->body));
    page->state = e2b__arena_array(arena, 1, page->route->state_size);
    e2b__buffer fields = {0};
    e2b__buffer address = {0};
    MHD_get_connection_values(request->connection, MHD_GET_ARGUMENT_KIND, add_to_query, &fields);
    e2b__buffer_format(&address, "%s%s%s", page->route->path, fields.size > 0 ? "?" : "",
                       e2b__buffer_text(&fields));
    page->address = e2b__arena_take(arena, &address);
    if (page->is_post && !(type && caseless_contains(type, "json"))) {
        e2b__buffer_format(&fields, "&%s", e2b__buffer_text(&request->body));
    }
    const char *text = e2b__arena_take(arena, &fields);
    if (!text || !page->address || !page->body || !page->state) {
        return E2B__FAIL_MEMORY(error);
    }
    return strlen(page->address) > LONGEST_ADDRESS
               ? E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the address is too long")
               : mcp_form_read(arena, text, &page->fields, error);
}

static e2b_status check_method(mcp_page *page, e2b_error *error) {
    const char *method = page->request->method;
    page->is_post = strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    if (handler_of(page) && (page->is_post || strcmp(method, MHD_HTTP_METHOD_GET) == 0 ||
                             strcmp(method, MHD_HTTP_METHOD_HEAD) == 0)) {
        return E2B_OK;
    }
    page->status = MHD_HTTP_METHOD_NOT_ALLOWED;
    mcp_http_add_header(page->request, MHD_HTTP_HEADER_ALLOW, "%s",
                        !page->route->get   ? "POST"
                        : page->route->post ? "GET, HEAD, POST"
                                            : "GET, HEAD");
    return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "this address does not take that method");
}

void mcp_web_take(mcp_http_request *request) {
    mcp_page *page = e2b__owner_new(sizeof *page);
    if (!page) {
        mcp_http_refuse(request, MHD_HTTP_INTERNAL_SERVER_ERROR, "out of memory");
        return;
    }
    *page = (mcp_page){request, request->site, request->page_route,
                       .title = request->page_route->title, .status = MHD_HTTP_OK};
    request->awaits_reply = true;
    e2b_error error;
    if (check_method(page, &error) != E2B_OK || check_origin(page, &error) != E2B_OK ||
        read_request(page, &error) != E2B_OK) {
        finish(page, &error);
    } else if (has_trait(page, MCP_PAGE_IS_PUBLIC)) {
        run(page, page->site->client, handler_of(page), finish);
    } else {
        run(page, page->site->client, find_session, on_session);
    }
}
