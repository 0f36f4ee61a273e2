/* The tools that look at a sandbox or change its state. */
#include "mcp/policy/owner.h"
#include "mcp/tools/work.h"

enum {
    SANDBOXES_AT_ONCE = 25
};

typedef struct listing {
    const e2b_sandboxes_list_result *page;
    mcp_listed_sandbox *items;
    size_t next;
} listing;

static const mcp_done DONE = {.ok = E2B_SOME(true)};

/* An owner in the caller's own filter is left out, since E2B might take either. */
static e2b_string_map own_only(mcp_work *work, e2b_string_map given) {
    e2b_string_entry *items = mcp_array(work, given.count + 1, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; items && i < given.count; i++) {
        if (strcmp(given.items[i].key, E2B_OWNER_KEY) != 0) {
            items[count++] = given.items[i];
        }
    }
    if (items) {
        items[count++] = (e2b_string_entry){E2B_OWNER_KEY, work->call->owner};
    }
    return (e2b_string_map){items, count};
}

static e2b_status request_page(mcp_work *work) {
    const mcp_list_sandboxes_arguments *arguments = work->arguments;
    e2b_api_sandbox_state state = arguments->state == MCP_LIST_SANDBOXES_STATE_PAUSED
                                      ? E2B_API_SANDBOX_STATE_PAUSED
                                      : E2B_API_SANDBOX_STATE_RUNNING;
    e2b_sandboxes_list_request request = {
        .metadata = work->call->server->sees_only_its_own ? own_only(work, arguments->metadata)
                                                          : arguments->metadata,
        .state = {arguments->state ? &state : NULL, arguments->state ? 1 : 0},
        .next_token = arguments->next_token,
        .limit = E2B_SOME(SANDBOXES_AT_ONCE)};
    return E2B__CALL(&work->task, sandboxes_list, &request);
}

static e2b_status resolve(mcp_work *work, const char *label) {
    e2b_lookup_options options = {.owner = work->call->owner, .by = E2B_LOOKUP_BY_LABEL};
    return e2b_sandbox_resolve_async(work->task.call.client, label, &options,
                                     MCP_THEN(&work->task, char));
}

/* A fork has its parent's marks, but the label does not name it. */
static bool is_named_by_label(const e2b__task *resolved, const char *id) {
    return resolved->error.kind == E2B_OK ? strcmp(resolved->reply, id) == 0
                                          : resolved->error.kind != E2B_ERROR_NOT_FOUND;
}

static e2b_status take_page(mcp_work *work) {
    listing *self = work->state;
    self->page = e2b__task_keep_reply(&work->task, work);
    self->items = mcp_array(work, self->page->body.count, sizeof *self->items);
    for (size_t i = 0; self->items && i < self->page->body.count; i++) {
        const e2b_api_listed_sandbox *sandbox = &self->page->body.items[i];
        if (work->call->server->sees_only_its_own &&
            !mcp_is_owned_by(work->call->owner, sandbox->metadata)) {
            return E2B__FAIL(&work->task.error, E2B_ERROR_MALFORMED, "E2B did not filter the list");
        }
        self->items[i].sandbox = sandbox;
        self->items[i].label = e2b_label_get(sandbox->metadata, work->call->owner);
    }
    return self->items ? E2B_OK : E2B__FAIL_MEMORY(&work->task.error);
}

static bool shares_label(const listing *self, size_t index) {
    const char *label = self->items[index].label;
    for (size_t i = 0; label && i < self->page->body.count; i++) {
        if (i != index && self->items[i].label && strcmp(self->items[i].label, label) == 0) {
            return true;
        }
    }
    return false;
}

static e2b_status list_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    listing *self = work->state;
    E2B__BEGIN(task);
    E2B__AWAIT(task, request_page(work));
    E2B__TRY(take_page(work));
    for (; self->next < self->page->body.count; self->next++) {
        if (shares_label(self, self->next)) {
            E2B__ATTEMPT(task, resolve(work, self->items[self->next].label));
            if (!is_named_by_label(task, self->items[self->next].sandbox->sandbox_id)) {
                self->items[self->next].label = NULL;
            }
        }
    }
    const char *next_token = self->page->next_token;
    mcp_list_sandboxes_result result = {.items = {self->items, self->page->body.count},
                                        .next_token = *next_token ? next_token : NULL};
    E2B__TRY(mcp_list_sandboxes_give(work, &result));
    E2B__END(task);
}

static e2b_status info_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const char *name = ((const mcp_get_info_arguments *)work->arguments)->sandbox;
    const e2b_api_sandbox_detail *info = work->found->info;
    const char *label = e2b_label_get(info->metadata, work->call->owner);
    E2B__BEGIN(task);
    if (label && strcmp(label, name) != 0) {
        E2B__ATTEMPT(task, resolve(work, label));
        label = is_named_by_label(task, info->sandbox_id) ? label : NULL;
    }
    E2B__TRY(mcp_get_info_give(work, &(mcp_get_info_result){.label = label, .sandbox = info}));
    E2B__END(task);
}

static void count_out(const mcp_work *work) {
    e2b__text_set_remove(&work->call->server->running.ids, e2b_sandbox_id(work->task.sandbox));
}

static e2b_status pause_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    if (work->found->info->state != E2B_API_SANDBOX_STATE_PAUSED) {
        E2B__AWAIT(task, e2b_sandbox_pause_async(task->sandbox, NULL, MCP_THEN(task, void)));
    }
    count_out(work);
    E2B__TRY(mcp_pause_give(work, &DONE));
    E2B__END(task);
}

static e2b_status kill_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_sandbox_kill_async(task->sandbox, MCP_THEN(task, void)));
    count_out((mcp_work *)task);
    E2B__TRY(mcp_kill_give((mcp_work *)task, &DONE));
    E2B__END(task);
}

static e2b_status timeout_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_set_timeout_arguments *arguments = work->arguments;
    const e2b_api_sandbox_detail *info = task->reply;
    int32_t seconds = mcp_whole_seconds(arguments->timeout_ms.value);
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_timeout_clearance(task, work->call, seconds, work->found));
    E2B__AWAIT(task, e2b_sandbox_set_timeout_async(task->sandbox, seconds, MCP_THEN(task, void)));
    E2B__AWAIT(task,
               e2b_sandbox_get_info_async(task->sandbox, MCP_THEN(task, e2b_api_sandbox_detail)));
    E2B__TRY(
        mcp_set_timeout_give(work, &(mcp_set_timeout_result){.end_at = E2B_SOME(info->end_at)}));
    E2B__END(task);
}

static e2b_status snapshot_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_snapshot_arguments *arguments = work->arguments;
    e2b_api_sandbox_snapshot_request_params options = {.name = arguments->name};
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_sandbox_snapshot_async(task->sandbox, &options,
                                                MCP_THEN(task, e2b_api_snapshot_info)));
    E2B__TRY(mcp_snapshot_give(work, &(mcp_snapshot_result){.snapshot = task->reply}));
    E2B__END(task);
}

const mcp_handler mcp_list_sandboxes_handler = {.step = list_step, .state_size = sizeof(listing)};
const mcp_handler mcp_get_info_handler = {.step = info_step};
const mcp_handler mcp_pause_handler = {.step = pause_step, .traits = MCP_CHANGES_SANDBOX};
const mcp_handler mcp_kill_handler = {.step = kill_step, .traits = MCP_CHANGES_SANDBOX};
const mcp_handler mcp_set_timeout_handler = {
    .step = timeout_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX | MCP_STAYS_OUTSIDE};
const mcp_handler mcp_snapshot_handler = {
    .step = snapshot_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX | MCP_STAYS_OUTSIDE};
