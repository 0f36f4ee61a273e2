/* Builds a template from steps, showing its log, and runs a program that it installed.
 *
 * With no account: e2b-mock run -- build/examples/build_template */
#include <e2b/e2b.h>

#include <stdio.h>

#define NAME "example-greeter"

static void print_log(void *context, const e2b_api_build_log_entry *entry) {
    (void)context;
    printf("| %s\n", entry->message);
}

static e2b_status build(e2b_client *client, e2b_error *error) {
    /* To send local files, add a step such as {.copy = "src", .to = "app/"}. For a Dockerfile,
     * e2b_template_read_dockerfile makes the whole definition. */
    e2b_template_step steps[] = {
        {.envs = E2B_STRING_MAP({"GREETING", "Hello from a template"})},
        {.workdir = "/home/user"},
        {.run = "printf '#!/bin/sh\\necho %s\\n' \"$GREETING\" >greet && chmod +x greet"},
    };
    e2b_template definition = {
        .steps = E2B_ARRAY(steps),
        .start_command = "touch started && sleep infinity",
        .ready = {.file = "started"},
    };
    e2b_template_options options = {.memory_mb = E2B_SOME(512), .on_log = print_log};
    return e2b_template_build(client, NAME, &definition, &options, NULL, error);
}

static e2b_status greet(e2b_client *client, e2b_error *error) {
    e2b_sandbox *sandbox;
    e2b_status status =
        e2b_sandbox_create(client, &(e2b_sandbox_options){.template_id = NAME}, &sandbox, error);
    if (status != E2B_OK) {
        return status;
    }
    e2b_command_result *result;
    status = e2b_command_run(sandbox, "./greet", NULL, &result, error);
    if (status == E2B_OK) {
        fputs(result->out.data, stdout);
        e2b_free(result);
    }
    e2b_sandbox_kill(sandbox, NULL);
    e2b_free(sandbox);
    return status;
}

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_status status = e2b_client_new(NULL, &client, &error);
    if (status == E2B_OK) {
        status = build(client, &error);
    }
    if (status == E2B_OK) {
        status = greet(client, &error);
        e2b_template_delete(client, NAME, NULL);
    }
    e2b_client_free(client);
    if (status != E2B_OK) {
        fprintf(stderr, "build_template: %s\n", error.message);
    }
    return status == E2B_OK ? 0 : 1;
}
