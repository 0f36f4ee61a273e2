/* A client and a sandbox on the mock that the environment points at. */
#ifndef E2B_TESTS_FIXTURE_H
#define E2B_TESTS_FIXTURE_H

#include "harness.h"

#include <e2b/e2b.h>

typedef struct fixture {
    e2b_client *client;
    e2b_sandboxes_create_result *created;
    e2b_sandbox_access sandbox;
} fixture;

/* How an asynchronous call ended. A test's own context begins with one. */
typedef struct ending {
    int count;
    e2b_error error;
} ending;

fixture fixture_open(void);
/* Set `client` to NULL first if the test has freed it. */
void fixture_close(fixture *test);

/* Drives the client from a poll loop of our own, until the counter is at least `wanted`. */
void drive_until(e2b_client *client, const int *counter, int wanted);
/* Drives it through one short call, in which anything that is wrongly due would happen. */
void drive_a_while(e2b_client *client);

/* Runs a shell script in the sandbox, with its standard input open. The request's `body` and
 * `sandbox` are filled in. `context` is its ending too. */
e2b_call *start_script(const fixture *test, const char *script, e2b_process_start_request request);

void ending_note(ending *end, void *result, const e2b_error *error);
/* Defines an operation's `done`, for a context that begins with an ending. */
#define DEFINE_DONE(name, result_type)                                                            \
    static void name(void *context, result_type *result, /* NOLINT(bugprone-macro-parentheses) */ \
                     const e2b_error *error) {                                                    \
        ending_note(context, result, error);                                                      \
    }

#endif
