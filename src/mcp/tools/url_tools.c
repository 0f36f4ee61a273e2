/* The tools that give an address in a sandbox: host and file_url. */
#include "mcp/tools/work.h"

#include <time.h>

enum {
    URL_LIFETIME_SECONDS = 300
};

static e2b_status give_host(mcp_work *work, int port, bool is_listening) {
    char *url;
    E2B__TRY(e2b_sandbox_url(work->task.sandbox, port, &url, &work->task.error));
    e2b__owner_adopt(work, url);
    mcp_host_result result = {.url = url, .listening = E2B_SOME(is_listening)};
    if (work->found->is_private) {
        result.note = "Public traffic is off, so the URL needs a traffic token.";
    }
    return mcp_host_give(work, &result);
}

static int64_t wait_ms(const mcp_call *call) {
    return mcp_wait_ms(call, ((const mcp_host_arguments *)call->arguments)->wait_ms, 0);
}

static int64_t host_needs_ms(const mcp_call *call) {
    return wait_ms(call) > 0 ? wait_ms(call) : -1;
}

static e2b_status host_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    int port = ((const mcp_host_arguments *)work->arguments)->port.value;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, e2b_sandbox_wait_for_port_async(task->sandbox, port, wait_ms(work->call),
                                                       MCP_THEN(task, void)));
    E2B__TRY(task->error.kind == E2B_ERROR_PORT_CLOSED ? E2B_OK : task->error.kind);
    E2B__TRY(give_host(work, port, task->error.kind == E2B_OK));
    E2B__END(task);
}

static bool is_upload(const mcp_call *call) {
    const mcp_file_url_arguments *arguments = call->arguments;
    return arguments->direction == MCP_FILE_URL_DIRECTION_UPLOAD;
}

static e2b_status check_file_url(mcp_call *call, e2b_error *error) {
    return mcp_approval_screen_as(call, is_upload(call) ? "write_file" : "read_file", error);
}

static e2b_status file_url_step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_file_url_arguments *arguments = work->arguments;
    if (!*e2b_sandbox_get_access(task->sandbox)->access_token) {
        return E2B__FAIL(&task->error, E2B_ERROR_UNSUPPORTED,
                         "this sandbox has no access token, so a URL would never expire and would "
                         "open all its files");
    }
    int32_t left = work->found->seconds_left;
    bool ends_sooner = left > 0 && left < URL_LIFETIME_SECONDS;
    e2b_signed_url_options options = {arguments->user, ends_sooner ? left : URL_LIFETIME_SECONDS};
    e2b_time expiry = {time(NULL) + options.lifetime_seconds, 0};
    char *url;
    E2B__TRY((is_upload(work->call) ? e2b_sandbox_upload_url : e2b_sandbox_download_url)(
        task->sandbox, arguments->path, &options, &url, &task->error));
    e2b__owner_adopt(work, url);
    return mcp_file_url_give(work,
                             &(mcp_file_url_result){.url = url, .expires_at = E2B_SOME(expiry)});
}

const mcp_handler mcp_host_handler = {
    .step = host_step, .traits = MCP_WAKES_SANDBOX, .needs_ms = host_needs_ms};
const mcp_handler mcp_file_url_handler = {.step = file_url_step,
                                          .traits = MCP_WAKES_SANDBOX | MCP_STAYS_OUTSIDE,
                                          .check = check_file_url};
