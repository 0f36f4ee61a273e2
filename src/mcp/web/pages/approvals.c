/* /approvals: the calls that wait, and a person's answer to one. */
#include "base/utf8.h"
#include "mcp/policy/waiting.h"
#include "mcp/secret.h"
#include "mcp/web/page.h"

enum {
    MOST_SHOWN = 50,
    LONGEST_REASON = 2000
};

typedef struct listing {
    size_t link;
    size_t shown;
    size_t unshown;
} listing;

static bool sees_everyones(const mcp_page *page, const mcp_tenant *tenant) {
    return !tenant->server.keeps_people_apart || mcp_role_of(page->person, tenant) == MCP_OWNER;
}

static bool may_answer(const mcp_page *page, const mcp_tenant *tenant, const cJSON *question) {
    return question && (sees_everyones(page, tenant) ||
                        strcmp(mcp_record_text(question, "caller"), mcp_page_subject(page)) == 0);
}

static void write_diff(e2b__buffer *out, const char *diff) {
    MCP_HTML(out, "<pre class='diff' tabindex='0' aria-label='The change'>");
    while (*diff) {
        size_t size = strcspn(diff, "\n");
        bool is_path = *diff == '@';
        MCP_HTML(out, "<span class='%s'>",
                 is_path        ? "path"
                 : *diff == '+' ? "added"
                 : *diff == '-' ? "removed"
                                : "");
        mcp_html_bytes(out, diff + is_path, size - is_path);
        MCP_HTML(out, "\n</span>");
        diff += size + (diff[size] == '\n');
    }
    MCP_HTML(out, "</pre>");
}

/* `name` may be NULL. It is someone's own choice, so the id is always there beside it. */
static void write_fact(e2b__buffer *out, const char *term, const char *name, const char *id) {
    if (id && name && strcmp(name, id) != 0) {
        MCP_HTML(out, "<div><dt>%s</dt><dd>%s (%s)</dd></div>", term, name, id);
    } else if (id) {
        MCP_HTML(out, "<div><dt>%s</dt><dd>%s</dd></div>", term, id);
    }
}

static void write_facts(e2b__buffer *out, const mcp_tenant *tenant, const cJSON *question) {
    const char *caller = e2b__json_member_text(question, "caller");
    const char *anyone =
        tenant->link ? "An agent with the link’s token" : "An agent on this machine";
    const char *label = e2b__json_member_text(e2b__json_member(question, "arguments"), "sandbox");
    MCP_HTML(out, "<dl class='facts'>");
    write_fact(out, "Asked by", e2b__json_member_text(question, "callerName"),
               caller ? caller : anyone);
    write_fact(out, "Link", NULL, tenant->server.link);
    write_fact(out, "Sandbox", label, e2b__json_member_text(question, "sandbox"));
    write_fact(out, "Operation", NULL, e2b__json_member_text(question, "operation"));
    MCP_HTML(out, "</dl>");
}

static void write_arguments(e2b__buffer *out, const cJSON *question) {
    const cJSON *arguments = e2b__json_member(question, "arguments");
    const char *diff = e2b__json_member_text(question, "diff");
    if (diff) {
        write_diff(out, diff);
        MCP_HTML(out, "<details><summary>Arguments</summary>");
    }
    MCP_HTML(out, "<dl class='arguments'>");
    for (const cJSON *each = arguments ? arguments->child : NULL; each; each = each->next) {
        MCP_HTML(out, "<dt>%s</dt><dd><pre>\n%s</pre></dd>", each->string, each->valuestring);
    }
    MCP_HTML(out, "</dl>");
    if (diff) {
        MCP_HTML(out, "</details>");
    }
}

/* Each answer has a form of its own, so that Enter in the reason never approves. */
static void open_answer(mcp_page *page, const mcp_tenant *tenant, const char *key, const char *id) {
    mcp_page_open_form(page, page->route->path, tenant);
    MCP_HTML(&page->out,
             "<input type='hidden' name='question' value='%s'><input type='hidden' name='id' "
             "value='%s'>",
             key, id);
}

static void write_question(mcp_page *page, const mcp_tenant *tenant, const char *key,
                           const cJSON *question) {
    e2b__buffer *out = &page->out;
    const char *id = mcp_record_text(question, "id");
    const char *risk = mcp_record_text(question, "risk");
    MCP_HTML(out,
             "<article class='card' id='q%s'><div class='title'><h2><code>%s</code></h2>"
             "<span class='badge %s'>%s</span><span class='aside'>Expires ",
             id, mcp_record_text(question, "tool"), risk, risk);
    mcp_page_write_time(page, mcp_record_int(question, "expiresAt"));
    MCP_HTML(out, "</span></div><p class='why'>%s%sIn the mode %s, this call needs approval.</p>",
             mcp_record_text(question, "reason"), *mcp_record_text(question, "reason") ? " " : "",
             mcp_record_text(question, "mode"));
    write_facts(out, tenant, question);
    write_arguments(out, question);
    if (cJSON_IsTrue(e2b__json_member(question, "isCut"))) {
        MCP_HTML(out, "<p class='notice bad'>Part of this call is not shown, because it is too "
                      "long. If you approve, that part runs too.</p>");
    }
    MCP_HTML(out, "<div class='answers'>");
    open_answer(page, tenant, key, id);
    MCP_HTML(
        out,
        "<button class='primary' name='decision' value='approve'>Approve once</button></form>");
    open_answer(page, tenant, key, id);
    MCP_HTML(out,
             "<input name='reason' maxlength='500' autocomplete='off' aria-label='Why you decline' "
             "placeholder='Reason, if any'>"
             "<button name='decision' value='decline'>Decline</button></form></div></article>");
}

static void write_questions(e2b__task *task, listing *self) {
    mcp_page *page = mcp_page_of(task);
    const mcp_tenant *tenant = page->tenants[self->link];
    const mcp_store_reply *listed = mcp_stored(task);
    self->unshown += listed->total - listed->count;
    for (size_t i = 0; i < listed->count; i++) {
        const cJSON *question = mcp_record_read(task->reply, listed->entries[i].value);
        if (may_answer(page, tenant, question) && self->shown == MOST_SHOWN) {
            self->unshown++;
        } else if (may_answer(page, tenant, question)) {
            write_question(page, tenant, listed->entries[i].key, question);
            self->shown++;
        }
    }
}

static e2b_status list_questions(e2b__task *task, const mcp_tenant *tenant) {
    return mcp_store_list(task, mcp_questions_of(task, &tenant->server),
                          sees_everyones(mcp_page_of(task), tenant) ? MOST_SHOWN
                                                                    : MCP_MOST_QUESTIONS);
}

static e2b_status show(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    listing *self = page->state;
    E2B__BEGIN(task);
    mcp_page_write_heading(page,
                           "A call that needs approval waits here, and runs only if you say so.");
    MCP_HTML(&page->out, "<section id='questions' aria-live='polite'>");
    for (; self->link < page->tenant_count; self->link++) {
        E2B__AWAIT(task, list_questions(task, page->tenants[self->link]));
        write_questions(task, self);
    }
    if (self->shown == 0) {
        mcp_page_write_empty(
            page, "Nothing is waiting",
            page->site->options->waits_for_approval
                ? "When an agent needs your approval, its call appears here by itself."
                : "Calls wait here only if the server is started with --approvals web.");
    }
    if (self->unshown > 0) {
        MCP_HTML(&page->out, "<p class='hint' id='more%zu'>%zu more are waiting behind these.</p>",
                 self->unshown, self->unshown);
    }
    MCP_HTML(&page->out, "</section>");
    E2B__END(task);
}

static e2b_status fail_as_gone(e2b__task *task) {
    return E2B__FAIL(&task->error, E2B_ERROR_CONFLICT,
                     "that call no longer waits: it has been answered, or has expired");
}

/* The id keeps a form that is sent twice from answering the same call's next question. */
static e2b_status claim_question(e2b__task *task, const char *key) {
    const mcp_page *page = mcp_page_of(task);
    const char *text = mcp_stored(task)->value;
    const cJSON *question = mcp_record_read(task, text);
    return may_answer(page, page->tenant, question) &&
                   mcp_is_same_secret(mcp_record_text(question, "id"), mcp_page_field(page, "id"))
               ? mcp_store_swap(task, mcp_questions_of(task, &page->tenant->server), key, text,
                                NULL, 0)
               : fail_as_gone(task);
}

static e2b_status put_answer(e2b__task *task, const char *key) {
    const mcp_page *page = mcp_page_of(task);
    const char *answer =
        MCP_RECORD(task, {"decision", mcp_page_field(page, "decision")},
                   {"by", mcp_page_subject(page)}, {"reason", mcp_page_field(page, "reason")});
    return mcp_store_swap(task, mcp_answers_of(task, &page->tenant->server), key, NULL, answer,
                          (int64_t)page->site->options->approval_seconds * 1000);
}

static e2b_status answer(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    const char *key = mcp_page_field(page, "question");
    bool approves = strcmp(mcp_page_field(page, "decision"), "approve") == 0;
    E2B__BEGIN(task);
    if (!approves && strcmp(mcp_page_field(page, "decision"), "decline") != 0) {
        return MCP_PAGE_REJECT(task, "the decision must be approve or decline");
    }
    if (strlen(mcp_page_field(page, "reason")) > LONGEST_REASON) {
        return MCP_PAGE_REJECT(task, "the reason is too long");
    }
    E2B__AWAIT(task, mcp_store_get(task, mcp_questions_of(task, &page->tenant->server), key));
    E2B__AWAIT(task, claim_question(task, key));
    if (mcp_stored(task)->is_swapped) {
        E2B__AWAIT(task, put_answer(task, key));
    }
    return mcp_stored(task)->is_swapped ? mcp_page_done(task, approves ? "approved" : "declined")
                                        : fail_as_gone(task);
    E2B__END(task);
}

const mcp_page_route mcp_approvals_page = {"/approvals", "Approvals", 0,
                                           show,         answer,      sizeof(listing)};
