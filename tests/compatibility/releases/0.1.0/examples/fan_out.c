/* Squares a number in each of 50 sandboxes at once, on one thread, from a poll loop of our own.
 * An account needs a plan that allows that many.
 *
 * With no account: e2b-mock run -- build/examples/fan_out */
#include <e2b/e2b.h>

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WORKERS = 50
};

typedef struct worker {
    e2b_sandbox *sandbox;
    long square;
    int number;
    bool failed;
} worker;

/* It is also the completion of the last step. */
static void note_outcome(void *context, const e2b_error *error) {
    worker *self = context;
    if (error->kind != E2B_OK) {
        fprintf(stderr, "fan_out: worker %d: %s\n", self->number, error->message);
        self->failed = true;
    }
}

static void on_ran(void *context, e2b_command_result *result, const e2b_error *error) {
    worker *self = context;
    note_outcome(self, error);
    self->square = result ? strtol(result->out.data, NULL, 10) : 0;
    e2b_free(result);

    e2b_error refusal;
    e2b_sandbox_kill_async(self->sandbox, note_outcome, self, NULL, &refusal);
    note_outcome(self, &refusal);
    e2b_free(self->sandbox); /* The call has its own copy. */
}

static void on_created(void *context, e2b_sandbox *sandbox, const e2b_error *error) {
    worker *self = context;
    if (!sandbox) {
        note_outcome(self, error);
        return;
    }
    self->sandbox = sandbox;
    char line[64];
    snprintf(line, sizeof line, "echo $((%d ** 2))", self->number);
    e2b_error refusal;
    if (e2b_command_run_async(sandbox, line, NULL, on_ran, self, NULL, &refusal) != E2B_OK) {
        on_ran(self, NULL, &refusal);
    }
}

/* A real program would watch its other descriptors here too. On a failure, the calls that are left
 * learn of it when the client is freed. */
static void run_loop(e2b_client *client) {
    struct pollfd watched = {.fd = e2b_client_fd(client), .events = POLLIN};
    while (e2b_client_pending(client) > 0) {
        if ((poll(&watched, 1, e2b_client_timeout(client)) < 0 && errno != EINTR) ||
            e2b_client_process(client, 0, NULL) != E2B_OK) {
            return;
        }
    }
}

int main(void) {
    e2b_error error;
    e2b_client *client;
    if (e2b_client_new(NULL, &client, &error) != E2B_OK) {
        fprintf(stderr, "fan_out: %s\n", error.message);
        return 1;
    }
    worker workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        workers[i] = (worker){.number = i + 1};
        e2b_sandbox_create_async(client, NULL, on_created, &workers[i], NULL, &error);
        note_outcome(&workers[i], &error);
    }
    run_loop(client);
    e2b_client_free(client);

    long sum = 0;
    int failures = 0;
    for (int i = 0; i < WORKERS; i++) {
        sum += workers[i].square;
        failures += workers[i].failed;
    }
    printf("%d sandboxes, %d failed; the squares add up to %ld\n", WORKERS, failures, sum);
    return failures == 0 ? 0 : 1;
}
