/* The generated bindings alone: creates a sandbox, runs a command, and kills the sandbox.
 *
 * With no account: e2b-mock run -- build/examples/bindings */
#include <e2b/e2b.h>

#include <stdio.h>

static e2b_flow print_event(void *context, const e2b_process_start_response *response) {
    (void)context;
    const e2b_process_event *event = &response->event;
    fwrite(event->data.stdout_.data, 1, event->data.stdout_.size, stdout);
    fwrite(event->data.stderr_.data, 1, event->data.stderr_.size, stderr);
    if (event->has_end) {
        printf("exit code %d\n", (int)event->end.exit_code);
    }
    return E2B_CONTINUE;
}

static e2b_status run_command(e2b_client *client, const e2b_api_sandbox *sandbox,
                              e2b_error *error) {
    e2b_process_config_params shell = {
        .cmd = "/bin/bash",
        .args = E2B_STRINGS("-c", "echo \"Hello from $(uname -s), 6 x 7 = $((6 * 7))\""),
    };
    e2b_process_start_request start = {
        .sandbox = {.id = sandbox->sandbox_id,
                    .domain = sandbox->domain,
                    .access_token = sandbox->envd_access_token},
        .body = {.process = &shell, .stdin_ = E2B_SOME(false)},
        .on_event = print_event,
    };
    return e2b_process_start(client, &start, NULL, error);
}

static e2b_status use_sandbox(e2b_client *client, e2b_error *error) {
    e2b_sandboxes_create_request create = {
        .body = {.template_id = "base",
                 .timeout = E2B_SOME(60),
                 .allow_internet_access = E2B_SOME(false)},
    };
    e2b_sandboxes_create_result *created;
    e2b_status status = e2b_sandboxes_create(client, &create, &created, error);
    if (status != E2B_OK) {
        return status;
    }
    printf("sandbox %s\n", created->body.sandbox_id);
    status = run_command(client, &created->body, error);

    /* Kill it either way, but keep the first error. */
    e2b_sandboxes_kill_request kill = {.sandbox_id = created->body.sandbox_id};
    e2b_status killed = e2b_sandboxes_kill(client, &kill, NULL, status == E2B_OK ? error : NULL);
    e2b_free(created);
    return status == E2B_OK ? killed : status;
}

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_status status = e2b_client_new(NULL, &client, &error);
    if (status == E2B_OK) {
        status = use_sandbox(client, &error);
        e2b_client_free(client);
    }
    if (status != E2B_OK) {
        fprintf(stderr, "bindings: %s\n", error.message);
    }
    return status == E2B_OK ? 0 : 1;
}
