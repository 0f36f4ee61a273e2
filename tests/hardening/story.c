#include "story.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require_text(const char *data, size_t size, const char *wanted) {
    if (size != strlen(wanted) || memcmp(data, wanted, size) != 0) {
        fprintf(stderr, "a success gave \"%.*s\", not \"%s\"\n", (int)size, data, wanted);
        abort();
    }
}

static e2b_status use(const e2b_sandbox *sandbox, e2b_error *error) {
    e2b_command_result *result = NULL;
    e2b_file_content *file = NULL;
    if (e2b_command_run(sandbox, "tell", NULL, &result, error) == E2B_OK) {
        require_text(result->out.data, result->exit_code == 7 ? result->out.size : 0, "one, two");
        if (e2b_file_read(sandbox, "tale", NULL, &file, error) == E2B_OK) {
            require_text(file->data, file->size, "the whole file");
            e2b_sandbox_kill(sandbox, error);
        }
    }
    e2b_free(file);
    e2b_free(result);
    return error->kind;
}

e2b_status story_play(e2b_error *error) {
    e2b_client *client = NULL;
    e2b_sandbox *sandbox = NULL;
    e2b_client_options options = {.max_retries = E2B_SOME(0), .timeout_ms = 10000};
    if (e2b_client_new(&options, &client, error) == E2B_OK &&
        e2b_sandbox_create(client, NULL, &sandbox, error) == E2B_OK) {
        use(sandbox, error);
    }
    e2b_free(sandbox);
    e2b_client_free(client);
    return error->kind;
}
