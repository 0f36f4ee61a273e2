#include "verbs.h"

#include <stdlib.h>

e2b_status push_keeping(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_workspace_push_options options = {.keep_remote_changes = true};
    e2b_sandbox *sandbox;
    e2b_workspace_push_result *result = NULL;
    if (e2b_sandbox_connect(client, arguments[0], NULL, &sandbox, error) == E2B_OK &&
        e2b_workspace_push(sandbox, arguments[1], arguments[2], &options, &result, error) ==
            E2B_OK) {
        print_number("files", (int64_t)result->files);
        print_number("deleted", (int64_t)result->deleted);
        print_record("overwritten", result->overwritten);
        print_record("kept", result->kept);
    }
    e2b_free(result);
    e2b_free(sandbox);
    return error->kind;
}

e2b_status print_diff(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_workspace_diff_options options = {.max_size = strtoul(arguments[2], NULL, 10)};
    e2b_sandbox *sandbox;
    e2b_workspace_diff_result *result = NULL;
    if (e2b_sandbox_connect(client, arguments[0], NULL, &sandbox, error) == E2B_OK &&
        e2b_workspace_diff(sandbox, arguments[1], &options, &result, error) == E2B_OK) {
        print_record("text", (e2b_string_list)E2B_STRINGS(result->text.data));
        print_number("is_cut", result->is_cut);
    }
    e2b_free(result);
    e2b_free(sandbox);
    return error->kind;
}
