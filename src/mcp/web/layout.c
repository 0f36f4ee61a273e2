/* What the pages have in common. */
#include "mcp/web/page.h"

#include "codec/scalar_text.h"

#include <ctype.h>

/* An address carries only the word, so nobody can make a page say something of their own. */
static const e2b_string_entry OUTCOMES[] = {
    {"approved", "Approved. The call runs once: now, or when the agent next makes it."},
    {"declined", "Declined. The agent is told so."},
    {"paused", "The sandbox is paused."},
    {"killed", "The sandbox is killed."},
    {"key", "E2B accepted the key, and it is saved."},
    {"policy", "Saved. It holds from the next call."},
    {"signed-out", "You have signed out."},
};

void mcp_page_open_form(mcp_page *page, const char *action, const mcp_tenant *tenant) {
    MCP_HTML(&page->out,
             "<form method='post' action='%s'><input type='hidden' name='token' value='%s'>",
             action, page->form_token);
    if (tenant) {
        MCP_HTML(&page->out, "<input type='hidden' name='link' value='%s'>",
                 mcp_link_name_of(tenant));
    }
}

void mcp_page_write_heading(mcp_page *page, const char *sentence) {
    const char *outcome = e2b_string_map_get((e2b_string_map){OUTCOMES, E2B__COUNT(OUTCOMES)},
                                             mcp_page_field(page, "done"));
    MCP_HTML(&page->out, "<h1>%s</h1><p class='lead'>%s</p>", page->title, sentence);
    if (outcome) {
        MCP_HTML(&page->out, "<p class='notice good' role='status'>%s</p>", outcome);
    }
}

void mcp_page_write_link_tabs(mcp_page *page) {
    if (page->tenant_count < 2) {
        return;
    }
    MCP_HTML(&page->out, "<nav class='tabs' aria-label='Your links'>");
    for (size_t i = 0; i < page->tenant_count; i++) {
        const char *name = mcp_link_name_of(page->tenants[i]);
        MCP_HTML(&page->out, "<a href='%s?link=%s' aria-current='%s'>%s</a>", page->route->path,
                 name, page->tenants[i] == page->tenant ? "page" : "false", name);
    }
    MCP_HTML(&page->out, "</nav>");
}

void mcp_page_write_empty(mcp_page *page, const char *heading, const char *sentence) {
    MCP_HTML(&page->out, "<div class='empty' id='empty'><h2>%s</h2><p>%s</p></div>", heading,
             sentence);
}

void mcp_page_write_time(mcp_page *page, int64_t seconds) {
    e2b__buffer text = {0};
    if (e2b__time_is_valid((e2b_time){seconds, 0})) {
        e2b__time_write(&text, (e2b_time){seconds, 0});
    }
    MCP_HTML(&page->out, "<time datetime='%s'>%s</time>", text.data, text.data);
    e2b__buffer_release(&text);
}

void mcp_page_write_failure(mcp_page *page, const e2b_error *error) {
    const char first[] = {(char)toupper((unsigned char)*error->message), '\0'};
    bool is_plain = strncmp(error->message, "http", strlen("http")) != 0 &&
                    (unsigned char)*first < 0x80 && *first;
    page->title = page->status < MHD_HTTP_INTERNAL_SERVER_ERROR ? "That was not done"
                                                                : "Something is in the way";
    MCP_HTML(&page->out, "<h1>%s</h1><p class='notice bad' role='alert'>%s%s.</p>", page->title,
             is_plain ? first : "", error->message + is_plain);
    const char *back = page->is_post && page->route->get && page->address ? page->address : "/";
    MCP_HTML(&page->out, "<p><a class='button' href='%s'>Go back</a></p>", back);
    if (page->person) {
        mcp_page_write_link_tabs(page);
    }
}

static void write_navigation(const mcp_page *page, e2b__buffer *out) {
    static const mcp_page_route *const pages[] = {&mcp_approvals_page, &mcp_sandboxes_page,
                                                  &mcp_links_page};
    MCP_HTML(out, "<nav aria-label='Pages'>");
    for (size_t i = 0; i < E2B__COUNT(pages); i++) {
        MCP_HTML(out, "<a href='%s' aria-current='%s'>%s</a>", pages[i]->path,
                 pages[i] == page->route ? "page" : "false", pages[i]->title);
    }
    MCP_HTML(out,
             "</nav><form method='post' action='/sign-out'><input type='hidden' name='token' "
             "value='%s'><span>%s</span><button class='quiet'>Sign out</button></form>",
             page->form_token, mcp_record_text(page->person, "name"));
}

void mcp_page_write_document(const mcp_page *page, e2b__buffer *out) {
    MCP_HTML(out,
             "<!doctype html><html lang='en'><head><meta charset='utf-8'>"
             "<meta name='viewport' content='width=device-width, initial-scale=1'>"
             "<title>%s · e2b-mcp</title><link rel='icon' href='data:,'>"
             "<link rel='stylesheet' href='/pages.css'><script src='/pages.js' defer></script>"
             "</head><body><header><div><span class='brand'>e2b-mcp</span>",
             page->title);
    if (page->person) {
        write_navigation(page, out);
    }
    MCP_HTML(out, "</div></header><main>");
    e2b__buffer_add(out, page->out.data, page->out.size);
    MCP_HTML(out, "</main></body></html>\n");
}
