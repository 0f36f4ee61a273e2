/* The tools that look at a sandbox or change its state. */
#include "mcp/tools/marks.h"
#include "mcp/tools/work.h"

enum {
    PAGE_SIZE = 25
};

MCP_DEFINE_WAKE(wake_with_info, e2b_api_sandbox_detail)
MCP_DEFINE_WAKE(wake_with_snapshot, e2b_api_snapshot_info)

static void write_sandbox(mcp_call *call, const e2b__schema *schema, const void *sandbox,
                          e2b_string_map metadata) {
    e2b__buffer *out = &call->result;
    const char *label = mcp_label_of(call->server, metadata);
    e2b__json_open(out, '{');
    if (label) {
        e2b__json_put_string(out, "label", label);
    }
    mcp_write_members(out, schema, sandbox);
    e2b__json_close(out, '}');
}

static e2b_status request_page(mcp_work *work) {
    const e2b_tool_list_sandboxes_params *arguments = work->arguments;
    e2b_api_sandbox_state state = arguments->state == E2B_TOOL_LIST_SANDBOXES_STATE_PAUSED
                                      ? E2B_API_SANDBOX_STATE_PAUSED
                                      : E2B_API_SANDBOX_STATE_RUNNING;
    e2b_sandboxes_list_request request = {
        .metadata = arguments->metadata,
        .state = {arguments->state ? &state : NULL, arguments->state ? 1 : 0},
        .next_token = arguments->next_token,
        .limit = E2B_SOME(PAGE_SIZE)};
    return E2B__CALL(&work->task, sandboxes_list, &request);
}

static e2b_status list_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_sandboxes_list_result *page = task->reply;
    e2b__buffer *out = &work->call->result;
    E2B__BEGIN(task);
    E2B__AWAIT(task, request_page(work));
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "items", '[');
    for (size_t i = 0; i < page->body.count; i++) {
        const e2b_api_listed_sandbox *sandbox = &page->body.items[i];
        write_sandbox(work->call, &e2b__api_listed_sandbox_schema, sandbox, sandbox->metadata);
    }
    e2b__json_close(out, ']');
    if (*page->next_token) {
        e2b__json_put_string(out, "nextToken", page->next_token);
    }
    e2b__json_close(out, '}');
    E2B__END(task);
}

static e2b_status info_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    write_sandbox(work->call, &e2b__api_sandbox_detail_schema, work->info, work->info->metadata);
    return E2B_OK;
}

static e2b_status pause_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    E2B__BEGIN(task);
    if (work->info->state != E2B_API_SANDBOX_STATE_PAUSED) {
        E2B__AWAIT(task,
                   e2b_sandbox_pause_async(task->sandbox, NULL, MCP_THEN(task, mcp_wake_plainly)));
    }
    e2b__json_raw(&work->call->result, "{\"ok\":true}");
    E2B__END(task);
}

static e2b_status kill_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_sandbox_kill_async(task->sandbox, MCP_THEN(task, mcp_wake_plainly)));
    e2b__json_raw(&((mcp_work *)task)->call->result, "{\"ok\":true}");
    E2B__END(task);
}

static e2b_status timeout_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_set_timeout_params *arguments = work->arguments;
    const e2b_api_sandbox_detail *info = task->reply;
    int32_t seconds = mcp_whole_seconds(arguments->timeout_ms.value);
    e2b__buffer *out = &work->call->result;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_sandbox_set_timeout_async(task->sandbox, seconds,
                                                   MCP_THEN(task, mcp_wake_plainly)));
    E2B__AWAIT(task, e2b_sandbox_get_info_async(task->sandbox, MCP_THEN(task, wake_with_info)));
    e2b__json_open(out, '{');
    mcp_put_time(out, "endAt", info->end_at);
    e2b__json_close(out, '}');
    E2B__END(task);
}

static e2b_status snapshot_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const e2b_tool_snapshot_params *arguments = work->arguments;
    e2b_api_sandbox_snapshot_request_params options = {.name = arguments->name};
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b_sandbox_snapshot_async(task->sandbox, &options,
                                                MCP_THEN(task, wake_with_snapshot)));
    e2b__json_encode(&work->call->result, E2B__DIALECT_TOOL, &e2b__api_snapshot_info_schema,
                     task->reply);
    E2B__END(task);
}

static e2b_status write_host(mcp_work *work, int port, bool is_listening) {
    char *url;
    E2B__TRY(e2b_sandbox_url(work->task.sandbox, port, &url, &work->task.error));
    e2b__buffer *out = &work->call->result;
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "url", url);
    e2b__json_put_bool(out, "listening", is_listening);
    if (mcp_is_private(work->info)) {
        e2b__json_put_string(out, "note",
                             "Public traffic is off, so the URL needs a traffic token.");
    }
    e2b__json_close(out, '}');
    e2b_free(url);
    return E2B_OK;
}

static e2b_status host_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    int port = ((const e2b_tool_host_params *)work->arguments)->port.value;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, e2b_sandbox_wait_for_port_async(task->sandbox, port, 0,
                                                       MCP_THEN(task, mcp_wake_plainly)));
    E2B__TRY(task->error.kind == E2B_ERROR_PORT_CLOSED ? E2B_OK : task->error.kind);
    E2B__TRY(write_host(work, port, task->error.kind == E2B_OK));
    E2B__END(task);
}

const mcp_handler mcp_sandbox_tools[] = {
    {"list_sandboxes", .step = list_step},
    {"get_info", .step = info_step},
    {"pause", pause_step, .traits = MCP_CHANGES_SANDBOX},
    {"kill", kill_step, .traits = MCP_CHANGES_SANDBOX},
    {"set_timeout", timeout_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX},
    {"snapshot", snapshot_step, .traits = MCP_CHANGES_SANDBOX | MCP_WAKES_SANDBOX},
    {"host", host_step, .traits = MCP_WAKES_SANDBOX},
    {0},
};
