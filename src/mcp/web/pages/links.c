/* /links: a link's key, mode and toolsets, and how to connect a client to it. */
#include "codec/scalar_text.h"
#include "mcp/cli/clients.h"
#include "mcp/hosting/links/choices.h"
#include "mcp/log.h"
#include "mcp/web/page.h"

static const char *const MODE_MEANINGS[] = {
    [MCP_MODE_READ] = "Agents can look, and change nothing.",
    [MCP_MODE_STRICT] = "Every write needs approval. Destructive calls are refused.",
    [MCP_MODE_CAUTIOUS] = "Writes run. Destructive calls need approval.",
    [MCP_MODE_OPEN] = "Everything runs, and nothing asks.",
};

static bool may_change(const mcp_page *page) {
    return page->tenant->link && mcp_role_of(page->person, page->tenant) == MCP_OWNER;
}

static void write_key(mcp_page *page) {
    bool has_key = *page->tenant->link->key;
    MCP_HTML(&page->out,
             "<section class='card'><div class='title'><h2>E2B key</h2><span class='badge "
             "%s'>%s</span></div>",
             has_key ? "running" : "write", has_key ? "set" : "missing");
    if (may_change(page)) {
        mcp_page_open_form(page, page->route->path, page->tenant);
        MCP_HTML(
            &page->out,
            "<label for='key'>%s</label><div class='row'><input id='key' name='key' "
            "type='password' "
            "autocomplete='off' required><button class='%s' name='change' value='key'>Check and "
            "save</button></div>"
            "<p class='hint'>It is checked with E2B, sealed, and never shown again.%s</p></form>",
            has_key ? "Replace it" : "Add yours", has_key ? "" : "primary",
            has_key ? " Calls in flight are cancelled." : "");
    } else {
        MCP_HTML(&page->out, "<p class='hint'>Only the link’s owner can change it.</p>");
    }
    MCP_HTML(&page->out, "</section>");
}

static void write_modes(mcp_page *page) {
    const mcp_link *link = page->tenant->link;
    MCP_HTML(&page->out, "<fieldset class='choices' %s><legend>Mode</legend>",
             may_change(page) ? "" : "disabled");
    for (mcp_mode mode = MCP_MODE_READ; mode <= MCP_MODE_OPEN; mode++) {
        bool is_permitted = !link || mcp_link_permits_mode(link, mode);
        MCP_HTML(&page->out,
                 "<label><input type='radio' name='mode' value='%s' %s %s><span><b>%s</b> "
                 "%s</span></label>",
                 mcp_mode_name(mode), mode == page->tenant->server.policy->mode ? "checked" : "",
                 is_permitted ? "" : "disabled", mcp_mode_name(mode),
                 is_permitted ? MODE_MEANINGS[mode]
                              : "The operator does not permit it on this link.");
    }
    MCP_HTML(&page->out, "</fieldset>");
}

static bool has_toolset(const mcp_link *link, const mcp_tool *tool) {
    return link->toolsets.count == 0 ? strcmp(tool->toolset, MCP_AGENT_TOOLSET) == 0
                                     : mcp_list_has(link->toolsets, tool->toolset) ||
                                           (!tool->is_alias && mcp_list_has(link->toolsets, "all"));
}

static void write_toolsets(mcp_page *page) {
    const mcp_link *link = page->tenant->link;
    const mcp_catalogue *catalogue = &page->tenant->server.policy->catalogue;
    MCP_HTML(&page->out, "<fieldset class='chips' %s><legend>Toolsets</legend>",
             may_change(page) ? "" : "disabled");
    for (const mcp_tool *tool = catalogue->tools; tool < catalogue->tools + catalogue->count;
         tool++) {
        bool is_first = tool == catalogue->tools || strcmp(tool->toolset, tool[-1].toolset) != 0;
        if (is_first && mcp_link_permits_toolset(link, tool->toolset)) {
            MCP_HTML(&page->out,
                     "<label><input type='checkbox' name='toolset' value='%s' %s>%s</label>",
                     tool->toolset, has_toolset(link, tool) ? "checked" : "", tool->toolset);
        }
    }
    MCP_HTML(&page->out,
             "</fieldset><p class='hint'>Most agents need only <b>agent</b>. Each of the "
             "others adds a tool for every operation in that part of E2B’s API.</p>");
}

static void write_policy(mcp_page *page) {
    MCP_HTML(&page->out, "<section class='card'><h2>What agents may do</h2>");
    mcp_page_open_form(page, page->route->path, page->tenant);
    write_modes(page);
    if (page->tenant->link) {
        write_toolsets(page);
    } else {
        MCP_HTML(&page->out,
                 "<p class='hint'>This server has no links. Its key is E2B_API_KEY, and "
                 "--mode and --toolsets set the rest when it starts.</p>");
    }
    if (may_change(page)) {
        MCP_HTML(&page->out, "<button class='primary' name='change' value='policy'>Save</button>");
    }
    MCP_HTML(&page->out, "</form></section>");
}

static void write_copyable(e2b__buffer *out, const char *text) {
    MCP_HTML(out,
             "<div class='copyable'><pre>%s</pre><button type='button' class='copy' "
             "hidden>Copy</button></div>",
             text);
}

static const char *cursor_address(e2b__task *task, const char *url, bool needs_token) {
    e2b__buffer entry = {0};
    e2b__buffer encoded = {0};
    e2b__json_open(&entry, '{');
    e2b__json_put_string(&entry, "url", url);
    if (needs_token) {
        e2b__json_put_raw(&entry, "headers", "{\"Authorization\":\"Bearer ${env:E2B_MCP_TOKEN}\"}");
    }
    e2b__json_close(&entry, '}');
    const char *text = e2b__task_take(task, &entry);
    e2b__base64_write(&encoded, text, strlen(text));
    return mcp_address(
        task, "cursor://anysphere.cursor-deeplink/mcp/install",
        MCP_PAIRS({"name", MCP_ENTRY_NAME}, {"config", e2b__task_take(task, &encoded)}));
}

static void write_entries(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const mcp_options *options = page->site->options;
    const mcp_link *link = page->tenant->link;
    bool needs_token = link && !options->signs_in && !options->oauth.issuer;
    const char *url = e2b__task_format(task, "%s/mcp%s%s", page->site->web->url, link ? "/" : "",
                                       link ? link->name : "");
    MCP_HTML(&page->out, "<p class='hint'>%s</p>",
             needs_token
                 ? "The entries read the link’s token from E2B_MCP_TOKEN. The operator has it."
             : link ? "Paste this address into Claude, ChatGPT or any client that can sign in."
                    : "Any client on this machine can use this address.");
    write_copyable(&page->out, url);
    MCP_HTML(&page->out, "<p><a class='button' href='%s'>Add to Cursor</a></p>",
             cursor_address(task, url, needs_token));
    const mcp_client *client;
    for (size_t i = 0; (client = mcp_client_at(i)); i++) {
        if (client->hosted_entry) {
            e2b__buffer entry = {0};
            mcp_write_hosted_entry(&entry, client, url, needs_token);
            MCP_HTML(&page->out, "<details class='entry'><summary>%s</summary>", client->name);
            write_copyable(&page->out, e2b__task_take(task, &entry));
            MCP_HTML(&page->out, "</details>");
        }
    }
}

static e2b_status show(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const mcp_link *link = page->tenant->link;
    mcp_page_write_heading(
        page,
        link ? e2b__task_format(task, "The link %s: one E2B key, and what agents may do with it.",
                                link->name)
             : "What agents may do through this server, and how they reach it.");
    mcp_page_write_link_tabs(page);
    if (link) {
        write_key(page);
    }
    write_policy(page);
    MCP_HTML(&page->out, "<section class='card'><h2>Connect a client</h2>");
    if (page->site->options->http_address) {
        write_entries(task);
    } else {
        MCP_HTML(&page->out, "<p class='hint'>A client started this server for itself. This prints "
                             "the entry for another.</p>");
        write_copyable(&page->out, "e2b-mcp config CLIENT --approvals web");
    }
    MCP_HTML(&page->out, "</section>");
    return E2B_OK;
}

static e2b_status save_policy(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    const char **toolsets = e2b__arena_array(task->arena, page->fields.count, sizeof *toolsets);
    if (!toolsets) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    size_t count = 0;
    for (size_t i = 0; i < page->fields.count; i++) {
        const e2b_string_entry *field = &page->fields.items[i];
        if (strcmp(field->key, "toolset") == 0 &&
            !mcp_list_has((e2b_string_list){toolsets, count}, field->value)) {
            toolsets[count++] = field->value;
        }
    }
    return mcp_await_new_policy(task, page->tenant, mcp_page_field(page, "mode"),
                                (e2b_string_list){toolsets, count});
}

/* A paste often brings blanks along. */
static e2b_status save_key(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    const char *key = mcp_page_field(page, "key");
    key += strspn(key, " \t");
    size_t size = strlen(key);
    while (size > 0 && strchr(" \t\r\n", key[size - 1])) {
        size--;
    }
    return mcp_await_new_key(task, page->tenant, e2b__task_format(task, "%.*s", (int)size, key));
}

static e2b_status change(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    bool is_key = strcmp(mcp_page_field(page, "change"), "key") == 0;
    E2B__BEGIN(task);
    if (!may_change(page)) {
        return MCP_PAGE_REFUSE(task, "only a link's owner can change it");
    }
    E2B__AWAIT(task, is_key ? save_key(task) : save_policy(task));
    mcp_log("link %s: %s changed its %s", page->tenant->server.link, mcp_page_subject(page),
            is_key ? "key" : "mode or toolsets");
    return mcp_page_done(task, is_key ? "key" : "policy");
    E2B__END(task);
}

const mcp_page_route mcp_links_page = {"/links", "Links", 0, show, .post = change};
