/* Runs cells of Python that share their state, and shows output, values and errors.
 *
 * With no account: e2b-mock run -- build/examples/run_code */
#include <e2b/e2b.h>

#include <stdio.h>

static const char *const CELLS[] = {
    "squares = [n * n for n in range(5)]; print(squares)",
    "sum(squares)",
    "squares[9]",
};

static e2b_status run_cell(const e2b_sandbox *sandbox, const char *code, e2b_error *error) {
    e2b_code_options options = {.timeout_ms = 60000};
    e2b_code_result *result;
    e2b_status status = e2b_code_run(sandbox, code, &options, &result, error);
    if (status != E2B_OK) {
        return status;
    }
    printf(">>> %s\n%s", code, result->out.data);
    for (size_t i = 0; i < result->result_count; i++) {
        puts(result->results[i].text); /* There may be `png`, `html`, `json` and more beside it. */
    }
    if (result->has_error) {
        printf("%s: %s\n", result->error.name, result->error.value);
    }
    e2b_free(result);
    return E2B_OK;
}

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_sandbox *sandbox;
    e2b_sandbox_options options = {.template_id = E2B_CODE_TEMPLATE};
    if (e2b_client_new(NULL, &client, &error) == E2B_OK &&
        e2b_sandbox_create(client, &options, &sandbox, &error) == E2B_OK) {
        for (size_t i = 0; i < sizeof CELLS / sizeof *CELLS && error.kind == E2B_OK; i++) {
            run_cell(sandbox, CELLS[i], &error);
        }
        e2b_sandbox_kill(sandbox, NULL);
        e2b_free(sandbox);
    }
    e2b_client_free(client);
    if (error.kind != E2B_OK) {
        fprintf(stderr, "run_code: %s\n", error.message);
    }
    return error.kind == E2B_OK ? 0 : 1;
}
