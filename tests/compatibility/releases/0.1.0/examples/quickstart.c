/* Creates a sandbox, writes a file, runs a command on it, and kills the sandbox.
 *
 * With no account: e2b-mock run -- build/examples/quickstart */
#include <e2b/e2b.h>

#include <stdio.h>

int main(void) {
    e2b_error error;
    e2b_client *client = NULL;
    e2b_sandbox *sandbox = NULL;
    e2b_command_result *result = NULL;
    if (e2b_client_new(NULL, &client, &error) == E2B_OK &&
        e2b_sandbox_create(client, NULL, &sandbox, &error) == E2B_OK &&
        e2b_file_write(sandbox, "name.txt", "world", 5, NULL, &error) == E2B_OK &&
        e2b_command_run(sandbox, "echo Hello, $(cat name.txt)", NULL, &result, &error) == E2B_OK) {
        printf("%sexit code %d\n", result->out.data, (int)result->exit_code);
    } else {
        fprintf(stderr, "quickstart: %s\n", error.message);
    }
    if (sandbox) {
        e2b_sandbox_kill(sandbox, NULL); /* Failing that, it expires after five minutes. */
    }
    e2b_free(result);
    e2b_free(sandbox);
    e2b_client_free(client);
    return error.kind == E2B_OK ? 0 : 1;
}
