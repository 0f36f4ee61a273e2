/* /sandboxes: what a link's agents have made, and the jobs in one of them. It wakes nothing. */
#include "base/utf8.h"
#include "mcp/policy/owner.h"
#include "mcp/tools/then.h"
#include "mcp/web/page.h"

enum {
    MOST_SANDBOXES = 200,
    MOST_JOBS = 30,
    OUTPUT_SIZE = 8000
};

typedef struct viewing {
    const e2b_lookup_result *found;
    const e2b_job_info_list *jobs;
    e2b__instant began;
} viewing;

static bool is_owner(const mcp_page *page) {
    return mcp_role_of(page->person, page->tenant) == MCP_OWNER;
}

/* `caller` is NULL for the link's token. */
static bool is_made_by(e2b__task *task, const char *caller, e2b_string_map metadata) {
    const mcp_server *server = &mcp_page_of(task)->tenant->server;
    return mcp_is_owned_by(mcp_owner_for(task->arena, server, caller), metadata);
}

static bool may_see(e2b__task *task, e2b_string_map metadata) {
    const mcp_page *page = mcp_page_of(task);
    const mcp_server *server = &page->tenant->server;
    return is_owner(page) || !server->keeps_people_apart
               ? mcp_is_made_through(server, metadata)
               : is_made_by(task, mcp_page_subject(page), metadata);
}

/* A member may do here what their agent could, with their approval. */
static bool may_use(const mcp_page *page, const char *name) {
    const mcp_policy *policy = page->tenant->server.policy;
    const mcp_tool *tool = mcp_catalogue_find(&policy->catalogue, name);
    mcp_verdict verdict = mcp_policy_judge(policy, tool, tool->risk, false);
    return is_owner(page) || verdict == MCP_RUNS || verdict == MCP_ASKS;
}

static const char *address_of(e2b__task *task, const char *sandbox, const char *job) {
    const mcp_page *page = mcp_page_of(task);
    return mcp_address(
        task, page->route->path,
        MCP_PAIRS({"link", page->tenant->server.link}, {"sandbox", sandbox}, {"job", job}));
}

static void write_actions(mcp_page *page, const char *id, bool is_running) {
    mcp_page_open_form(page, page->route->path, page->tenant);
    MCP_HTML(&page->out, "<input type='hidden' name='sandbox' value='%s'>", id);
    if (is_running && may_use(page, "pause")) {
        MCP_HTML(&page->out, "<button name='action' value='pause'>Pause</button>");
    }
    if (may_use(page, "kill")) {
        MCP_HTML(&page->out, "<details class='confirm'><summary class='button'>Kill…</summary>"
                             "<button class='danger' name='action' value='kill'>Kill it, and lose "
                             "its files</button></details>");
    }
    MCP_HTML(&page->out, "</form>");
}

/* Where people stay apart, an owner may see the same label several times. */
static void write_maker(e2b__task *task, e2b_string_map metadata) {
    mcp_page *page = mcp_page_of(task);
    if (page->tenant->server.keeps_people_apart && is_owner(page)) {
        MCP_HTML(&page->out, "<div><dt>Made by</dt><dd>%s</dd></div>",
                 is_made_by(task, mcp_page_subject(page), metadata) ? "You"
                 : is_made_by(task, NULL, metadata) ? "An agent with the link’s token"
                                                    : "Another person");
    }
}

static void write_sandbox(e2b__task *task, const e2b_api_listed_sandbox *sandbox,
                          bool leads_to_jobs) {
    mcp_page *page = mcp_page_of(task);
    const char *label = e2b_label_get(sandbox->metadata, NULL);
    bool is_running = sandbox->state == E2B_API_SANDBOX_STATE_RUNNING;
    const char *state = is_running ? "running" : "paused";
    MCP_HTML(
        &page->out,
        "<article class='card'><div class='title'><h2>%s</h2><span class='badge %s'>%s</span></div>"
        "<dl class='facts'><div><dt>Id</dt><dd>%s</dd></div><div><dt>Template</dt><dd>%s</dd></div>"
        "<div><dt>%s</dt><dd>",
        label ? label : "No label", state, state, sandbox->sandbox_id,
        e2b__text_is_set(sandbox->alias) ? sandbox->alias : sandbox->template_id,
        is_running ? "Deadline" : "Paused");
    mcp_page_write_time(page, sandbox->end_at.seconds);
    MCP_HTML(&page->out, "</dd></div>");
    write_maker(task, sandbox->metadata);
    MCP_HTML(&page->out, "</dl><div class='actions'>");
    if (is_running && leads_to_jobs) {
        MCP_HTML(&page->out, "<a class='button' href='%s'>Jobs</a>",
                 address_of(task, sandbox->sandbox_id, NULL));
    }
    write_actions(page, sandbox->sandbox_id, is_running);
    MCP_HTML(&page->out, "</div></article>");
}

static e2b_status list_sandboxes(e2b__task *task) {
    const mcp_server *server = &mcp_page_of(task)->tenant->server;
    e2b_string_entry mark;
    e2b_sandboxes_list_request filter = {.metadata = mcp_filter_for(server, &mark)};
    return e2b_sandbox_list_async(task->call.client, &filter,
                                  MCP_THEN(task, e2b_api_listed_sandbox_list));
}

static void write_sandboxes(e2b__task *task, const e2b_api_listed_sandbox_list *listed) {
    mcp_page *page = mcp_page_of(task);
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        if (may_see(task, listed->items[i].metadata) && ++count <= MOST_SANDBOXES) {
            write_sandbox(task, &listed->items[i], true);
        }
    }
    if (count == 0) {
        mcp_page_write_empty(page, "No sandboxes",
                             "Those that an agent makes with create_sandbox are listed here, a "
                             "moment after they start.");
    } else if (count > MOST_SANDBOXES) {
        MCP_HTML(&page->out, "<p class='hint'>%zu more are not shown.</p>", count - MOST_SANDBOXES);
    }
}

static e2b_status look_up(e2b__task *task) {
    return e2b_sandbox_lookup_async(task->call.client, mcp_page_field(mcp_page_of(task), "sandbox"),
                                    &(e2b_lookup_options){.by = E2B_LOOKUP_BY_ID},
                                    MCP_THEN(task, e2b_lookup_result));
}

/* Another's sandbox gets the same words as none. */
static e2b_status take_sandbox(e2b__task *task, viewing *self) {
    E2B__TRY(task->error.kind == E2B_ERROR_NOT_FOUND ? E2B_OK : task->error.kind);
    self->found = task->error.kind == E2B_OK ? e2b__task_keep_reply(task, task) : NULL;
    return self->found && may_see(task, self->found->info->metadata)
               ? E2B_OK
               : E2B__FAIL(&task->error, E2B_ERROR_NOT_FOUND,
                           "you have no such sandbox. It may have been killed");
}

static void write_found(e2b__task *task, const e2b_api_sandbox_detail *info) {
    e2b_api_listed_sandbox sandbox = {.template_id = info->template_id,
                                      .alias = info->alias,
                                      .sandbox_id = info->sandbox_id,
                                      .end_at = info->end_at,
                                      .metadata = info->metadata,
                                      .state = info->state};
    write_sandbox(task, &sandbox, false);
}

static void write_output(e2b__buffer *out, const char *name, const e2b_job_output *output) {
    if (output->total == 0) {
        return;
    }
    MCP_HTML(out, "<h3>%s</h3><pre class='output' tabindex='0'>\n", name);
    mcp_html_bytes(out, output->data, output->size);
    if (output->size + output->tail.size < output->total) {
        MCP_HTML(out, "\n<span class='hint'>… %zu bytes are not shown …</span>\n",
                 (size_t)(output->total - output->size - output->tail.size));
    }
    mcp_html_bytes(out, output->tail.data, output->tail.size);
    MCP_HTML(out, "</pre>");
}

static void write_job(e2b__task *task, const e2b_job_info *job, const e2b_job_report *report) {
    static const char *const states[] = {[E2B_JOB_RUNNING] = "running",
                                         [E2B_JOB_EXITED] = "exited",
                                         [E2B_JOB_KILLED] = "killed",
                                         [E2B_JOB_TIMED_OUT] = "timed out",
                                         [E2B_JOB_LOST] = "lost"};
    mcp_page *page = mcp_page_of(task);
    e2b__buffer *out = &page->out;
    MCP_HTML(out, "<article class='card'><div class='title'><span class='badge %s'>%s",
             job->exit_code > 0 ? "destructive" : states[job->state], states[job->state]);
    if (job->state == E2B_JOB_EXITED) {
        MCP_HTML(out, " %d", (int)job->exit_code);
    }
    MCP_HTML(out, "</span><span class='aside'>Started ");
    mcp_page_write_time(page, job->started_at);
    MCP_HTML(out, "</span></div><pre class='command'>\n%s</pre>", job->command);
    if (strcmp(job->id, report->job.id) != 0) {
        MCP_HTML(out, "<a href='%s'>Show its output</a>",
                 address_of(task, mcp_page_field(page, "sandbox"), job->id));
    } else if (report->out.total + report->err.total == 0) {
        MCP_HTML(out, "<p class='hint'>It has printed nothing.</p>");
    } else {
        write_output(out, "Output", &report->out);
        write_output(out, "Errors", &report->err);
    }
    MCP_HTML(out, "</article>");
}

/* The one that was asked for, or else the latest. */
static e2b_status read_job(e2b__task *task, const viewing *self) {
    const char *id = mcp_page_field(mcp_page_of(task), "job");
    return e2b_job_read_async(self->found->sandbox,
                              *id ? id : self->jobs->items[self->jobs->count - 1].id,
                              &(e2b_job_read_options){.limit = OUTPUT_SIZE, .tail = OUTPUT_SIZE},
                              MCP_THEN(task, e2b_job_report));
}

static e2b_status show(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    viewing *self = page->state;
    E2B__BEGIN(task);
    mcp_page_write_heading(page, "What your agents have made, and what runs inside.");
    mcp_page_write_link_tabs(page);
    if (!*mcp_page_field(page, "sandbox")) {
        E2B__AWAIT(task, list_sandboxes(task));
        write_sandboxes(task, task->reply);
        return E2B_OK;
    }
    E2B__ATTEMPT(task, look_up(task));
    E2B__TRY(take_sandbox(task, self));
    write_found(task, self->found->info);
    if (self->found->info->state != E2B_API_SANDBOX_STATE_RUNNING) {
        mcp_page_write_empty(page, "It is paused",
                             "Its jobs can be seen again once an agent wakes it.");
        return E2B_OK;
    }
    E2B__AWAIT(task,
               e2b_job_list_async(self->found->sandbox, NULL, MCP_THEN(task, e2b_job_info_list)));
    self->jobs = e2b__task_keep_reply(task, task);
    if (self->jobs->count == 0) {
        mcp_page_write_empty(page, "No jobs",
                             "Commands that an agent runs with exec are listed here.");
        return E2B_OK;
    }
    E2B__AWAIT(task, read_job(task, self));
    MCP_HTML(&page->out, "<h2 class='section'>Latest jobs</h2>");
    for (size_t i = 1; i <= self->jobs->count && i <= MOST_JOBS; i++) {
        write_job(task, &self->jobs->items[self->jobs->count - i], task->reply);
    }
    E2B__END(task);
}

static void record(const mcp_page *page, const char *action, e2b_status outcome) {
    const viewing *self = page->state;
    mcp_server *server = &page->tenant->server;
    server->observe(server, &(mcp_call_record){.caller = mcp_page_subject(page),
                                               .tool = action,
                                               .sandbox = self->found->info->sandbox_id,
                                               .approver = mcp_page_subject(page),
                                               .decision = "approved",
                                               .outcome = e2b_status_name(outcome),
                                               .duration_ns = e2b__now() - self->began});
}

static e2b_status stop(e2b__task *task, const e2b_sandbox *sandbox, bool kills) {
    return kills ? e2b_sandbox_kill_async(sandbox, MCP_THEN(task, void))
                 : e2b_sandbox_pause_async(sandbox, NULL, MCP_THEN(task, void));
}

static e2b_status act(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    viewing *self = page->state;
    const char *action = mcp_page_field(page, "action");
    bool kills = strcmp(action, "kill") == 0;
    E2B__BEGIN(task);
    if (!kills && strcmp(action, "pause") != 0) {
        return MCP_PAGE_REJECT(task, "the action must be pause or kill");
    }
    if (!may_use(page, action)) {
        return MCP_PAGE_REFUSE(task, "the link's settings leave that to its owner");
    }
    self->began = e2b__now();
    E2B__ATTEMPT(task, look_up(task));
    E2B__TRY(take_sandbox(task, self));
    E2B__ATTEMPT(task, stop(task, self->found->sandbox, kills));
    record(page, kills ? "kill" : "pause", task->error.kind);
    E2B__TRY(task->error.kind);
    return mcp_page_done(task, kills ? "killed" : "paused");
    E2B__END(task);
}

const mcp_page_route mcp_sandboxes_page = {"/sandboxes", "Sandboxes", MCP_PAGE_USES_E2B,
                                           show,         act,         sizeof(viewing)};
