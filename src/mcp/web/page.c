#include "mcp/web/page.h"

const char *mcp_page_field(const mcp_page *page, const char *name) {
    for (size_t i = page->fields.count; i-- > 0;) {
        if (strcmp(page->fields.items[i].key, name) == 0) {
            return page->fields.items[i].value;
        }
    }
    return "";
}

const char *mcp_page_subject(const mcp_page *page) {
    return mcp_record_text(page->person, "subject");
}

const char *mcp_link_name_of(const mcp_tenant *tenant) {
    return tenant->link ? tenant->link->name : "";
}

const char *mcp_address(e2b__task *task, const char *base, e2b_string_map fields) {
    e2b__buffer address = {0};
    e2b__buffer_format(&address, "%s%s", base, strchr(base, '?') ? "" : "?");
    mcp_form_write(&address, fields);
    return e2b__task_take(task, &address);
}

e2b_status mcp_page_redirect(e2b__task *task, const char *address) {
    mcp_page *page = mcp_page_of(task);
    page->status = MHD_HTTP_SEE_OTHER;
    page->request->content_type = "text/plain";
    mcp_http_add_header(page->request, MHD_HTTP_HEADER_LOCATION, "%s", address);
    return E2B_OK;
}

e2b_status mcp_page_done(e2b__task *task, const char *done) {
    const mcp_page *page = mcp_page_of(task);
    const char *link = page->tenant_count > 1 ? mcp_link_name_of(page->tenant) : NULL;
    return mcp_page_redirect(
        task, mcp_address(task, page->route->path, MCP_PAIRS({"link", link}, {"done", done})));
}

void mcp_page_set_cookie(const mcp_page *page, const char *suffix, const char *value,
                         const char *same_site, int seconds) {
    const mcp_web *web = page->site->web;
    mcp_http_add_header(page->request, MHD_HTTP_HEADER_SET_COOKIE,
                        "%s%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=%s%s", web->cookie_name,
                        suffix, value, *value ? seconds : 0, same_site,
                        web->is_https ? "; Secure" : "");
}
