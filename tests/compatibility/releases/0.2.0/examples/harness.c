/* An evaluation harness: 30 tasks, six at a time, each in a sandbox of its own. A task that fails
 * is tried again, and whatever happens, Ctrl-C included, no sandbox is left. -v logs each request.
 *
 * With no account: e2b-mock run -- build/examples/harness */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT: for sigaction. */
#endif

#include <e2b/e2b.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TASKS = 30,
    WIDTH = 6,
    ATTEMPTS = 4,
    CALL_TIMEOUT_MS = 10000,
    EXIT_INTERRUPTED = 130
};

typedef enum task_state {
    WAITING,
    RUNNING,
    PASSED,
    FAILED
} task_state;

typedef struct task {
    int number;
    int attempts;
    task_state state;
    task_state next_state; /* Once its sandbox is gone. */
    e2b_sandbox *sandbox;
} task;

static e2b_client *volatile running_client;

static void on_signal(int number) {
    (void)number;
    e2b_client_interrupt(running_client); /* NOLINT(bugprone-signal-handler,cert-sig30-c): safe. */
}

static void print_event(void *context, const e2b_log_event *event) {
    fprintf(context, "%s\n", event->text);
}

/* A kill that fails is left to e2b_sandbox_kill_tracked. */
static void on_killed(void *context, const e2b_error *error) {
    (void)error;
    task *self = context;
    self->state = self->next_state;
}

static void end_attempt(task *self, task_state next_state) {
    self->next_state = next_state;
    if (e2b_sandbox_kill_async(self->sandbox, on_killed, self, NULL, NULL) != E2B_OK) {
        self->state = next_state;
    }
    e2b_free(self->sandbox);
    self->sandbox = NULL;
}

static void give_up_attempt(task *self, const e2b_error *error) {
    if (error->kind != E2B_ERROR_CANCELLED) {
        fprintf(stderr, "harness: task %d: %s\n", self->number, error->message);
    }
    end_attempt(self, self->attempts < ATTEMPTS ? WAITING : FAILED);
}

static void on_ran(void *context, e2b_command_result *result, const e2b_error *error) {
    task *self = context;
    if (!result) {
        give_up_attempt(self, error);
    } else if (result->has_gap) {
        give_up_attempt(self, &(e2b_error){.message = "some of its output was lost"});
    } else {
        bool is_right = strtol(result->out.data, NULL, 10) == (long)self->number * self->number;
        printf("task %d %s\n", self->number, is_right ? "passed" : "failed");
        fflush(stdout);
        end_attempt(self, is_right ? PASSED : FAILED);
    }
    e2b_free(result);
}

static void on_written(void *context, const e2b_error *error) {
    task *self = context;
    e2b_error failure = *error;
    if (error->kind != E2B_OK || e2b_command_run_async(self->sandbox, "bash solution.sh", NULL,
                                                       on_ran, self, NULL, &failure) != E2B_OK) {
        give_up_attempt(self, &failure);
    }
}

static void on_created(void *context, e2b_sandbox *sandbox, const e2b_error *error) {
    task *self = context;
    e2b_error failure = *error;
    char solution[64];
    snprintf(solution, sizeof solution, "echo $((%d ** 2))\n", self->number);
    self->sandbox = sandbox;
    if (!sandbox || e2b_file_write_async(sandbox, "solution.sh", solution, strlen(solution), NULL,
                                         on_written, self, NULL, &failure) != E2B_OK) {
        give_up_attempt(self, &failure);
    }
}

static void start_attempt(e2b_client *client, task *self) {
    e2b_error error;
    self->state = RUNNING;
    self->attempts++;
    if (e2b_sandbox_create_async(client, NULL, on_created, self, NULL, &error) != E2B_OK) {
        give_up_attempt(self, &error);
    }
}

static int count(const task *tasks, task_state state) {
    int found = 0;
    for (int i = 0; i < TASKS; i++) {
        found += tasks[i].state == state;
    }
    return found;
}

/* False if it was cut short. */
static bool run(e2b_client *client, task *tasks) {
    while (count(tasks, WAITING) + count(tasks, RUNNING) > 0) {
        for (int i = 0; i < TASKS && count(tasks, RUNNING) < WIDTH; i++) {
            if (tasks[i].state == WAITING) {
                start_attempt(client, &tasks[i]);
            }
        }
        int wait_ms = count(tasks, RUNNING) > 0 ? E2B_NO_TIMEOUT : 0;
        if (e2b_client_process(client, wait_ms, NULL) != E2B_OK ||
            e2b_client_take_interrupt(client)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    bool is_verbose = argc > 1 && strcmp(argv[1], "-v") == 0;
    e2b_client_options options = {
        .track_sandboxes = true, .on_log = is_verbose ? print_event : NULL, .log_context = stderr};
    e2b_client *client;
    e2b_error error;
    if (e2b_client_new(&options, &client, &error) != E2B_OK) {
        fprintf(stderr, "harness: %s\n", error.message);
        return EXIT_FAILURE;
    }
    running_client = client;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_signal}, NULL);
    task tasks[TASKS];
    for (int i = 0; i < TASKS; i++) {
        tasks[i] = (task){.number = i + 1};
    }
    e2b_client_set_call_timeout(client, CALL_TIMEOUT_MS);
    bool is_complete = run(client, tasks);

    /* A second Ctrl-C cuts this short too. */
    e2b_client_set_call_timeout(client, 0);
    if (e2b_sandbox_kill_tracked(client, &error) != E2B_OK) {
        fprintf(stderr, "harness: sandboxes may be left: %s\n", error.message);
    }
    signal(SIGINT, SIG_DFL);
    e2b_client_free(client);
    printf("%d of %d tasks passed\n", count(tasks, PASSED), TASKS);
    if (!is_complete) {
        return EXIT_INTERRUPTED;
    }
    return count(tasks, PASSED) == TASKS && error.kind == E2B_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
