/* A client and a sandbox on the mock, and what most tests do with them.
 *
 * No test waits for a time to pass where it can wait for an event, and no command names a path
 * outside its home, so that they hold on a loaded machine and on an unconfined mock. */
#ifndef E2B_TESTS_SCENE_H
#define E2B_TESTS_SCENE_H

#include "harness.h"
#include "mock.h"

#include <e2b/e2b.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What a shell, a URL or a header would take for something else. */
#define AWKWARD "-it's \"a\" $HOME `id` *;&%41+#?\\ é日本"

/* Shell that waits for open_gate. */
#define GATE "until [ -e gate ]; do sleep 0.02; done; "
/* Shell for the folder of the default user's jobs, which an unconfined mock has beside the home. */
#define JOB_STORE "$(echo ~/../../var/tmp/.e2b-jobs-v2-[1u]*)"
/* Shell whose descendants all hold a lock, for check_none_holds_the_lock. */
#define HOLD_THE_LOCK "exec 9>lock; flock 9; "

typedef struct scene {
    e2b_client *client;
    e2b_sandbox *sandbox;
    e2b_error error;
} scene;

/* On a mock with no faults and an empty log. `settings` are the mock's. Either may be NULL.
 * The test is skipped if this machine cannot give the settings. */
scene scene_open_with(const char *settings, const e2b_sandbox_options *options);
scene scene_open(void);
/* The same sandbox through a client of its own, as another process would reach it. */
scene scene_join(const scene *other);
void scene_leave(scene *test);
/* Kills the sandbox too, if it is still there. Set `client` to NULL first if the test has freed it.
 */
void scene_close(scene *test);
/* The same, for a test that must have left its sandbox alive and no call in progress. */
void scene_close_at_rest(scene *test);
/* What the generated bindings take. */
e2b_sandbox_access scene_access(const scene *test);

/* How an asynchronous call ended. A test's own context begins with one. */
typedef struct ending {
    int count;
    e2b_error error;
} ending;

/* Drives the client from a poll loop of our own, until the counter is at least `wanted`. */
void drive_until(e2b_client *client, const int *counter, int wanted);
/* Until the mock has that many requests of an operation open. */
void drive_until_sent(e2b_client *client, const char *operation, int count);
/* Until its log has that many. Use this for a request that is only delayed, which on a busy machine
 * may open and close between two looks. */
void drive_until_logged(e2b_client *client, const char *operation, int count);
void drive_until_idle(e2b_client *client);
/* Drives it through one short call, in which anything that is wrongly due would happen. */
void drive_a_while(e2b_client *client);

/* Runs a shell script in the sandbox, with its standard input open. The request's `body` and
 * `sandbox` are filled in. `context` is its ending too. */
e2b_call *start_script(const scene *test, const char *script, e2b_process_start_request request);

void ending_note(ending *end, void *result, const e2b_error *error);
/* Defines an operation's `done`, for a context that begins with an ending. */
#define DEFINE_DONE(name, result_type)                                                            \
    static void name(void *context, result_type *result, /* NOLINT(bugprone-macro-parentheses) */ \
                     const e2b_error *error) {                                                    \
        ending_note(context, result, error);                                                      \
    }

/* For a call that was given the scene's `error`. The first ends the test if it fails. */
#define SUCCEEDS(test, call) check_success(call, &(test)->error, __FILE__, __LINE__)
#define FAILS(test, call, kind, words) \
    check_failure(call, &(test)->error, kind, words, __FILE__, __LINE__)
#define CHECK_ERROR(error, expected, words) \
    check_failure((error).kind, &(error), expected, words, __FILE__, __LINE__)
#define CHECK_HAS(text, part) check_has(text, part, __FILE__, __LINE__)
/* Runs a line, which must succeed and print this. */
#define CHECK_PRINTS(test, line, output) check_prints(test, line, output, __FILE__, __LINE__)

static inline void check_success(e2b_status status, const e2b_error *error, const char *file,
                                 int line) {
    if (status != E2B_OK) {
        test_abandon(error->message, file, line);
    }
}
void check_failure(e2b_status status, const e2b_error *error, e2b_status kind, const char *words,
                   const char *file, int line);
void check_has(const char *text, const char *part, const char *file, int line);
void check_prints(scene *test, const char *command, const char *output, const char *file, int line);
void check_none_holds_the_lock(scene *test);
size_t count_sandboxes(scene *test);
void open_gate(scene *test);
/* Returns once a command has made that file in the home. */
void await_file(scene *test, const char *name);

/* Makes a local file of `size` zeros, named by its number, and its directory if that is missing. */
void make_local_file(const char *directory, int number, long size);

/* The context of a command or of code, for the callbacks below. */
typedef struct transcript {
    ending end;
    void *result;
    uint32_t pid;
    int starts;
    int gaps;
    int pieces;
    e2b_flow answer; /* Given to every piece. */
    /* The bytes of both channels, and the first of them. */
    int size;
    char out[16384];
    char err[256];
} transcript;

e2b_output_fn transcribe;
e2b_command_options transcribing(transcript *seen);
/* For a context that begins with an ending. */
e2b_done note_done;
/* Defines a completion that keeps the result in its transcript, for the test to free. */
#define DEFINE_KEEP(name, result_type)                                                            \
    static inline void name(void *context, result_type *result, /* NOLINT(*-macro-parentheses) */ \
                            const e2b_error *error) {                                             \
        ((transcript *)context)->result = result;                                                 \
        note_done(context, error);                                                                \
    }
DEFINE_KEEP(keep_command_result, e2b_command_result)
DEFINE_KEEP(keep_code_result, e2b_code_result)
DEFINE_KEEP(keep_sandbox, e2b_sandbox)
DEFINE_KEEP(keep_job_report, e2b_job_report)

/* For a watch whose events do not matter. */
e2b_flow ignore_event(void *context, const e2b_filesystem_event *event);
/* Drives the client until the text is among standard output. */
void await_output(e2b_client *client, const transcript *seen, const char *text);

#endif
