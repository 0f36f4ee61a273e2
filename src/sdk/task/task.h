/* Work of several steps that reads from top to bottom and never blocks.
 *
 * A task's step function is called again each time something that it waited for completes, and
 * jumps back to where it left off:
 *
 *     static e2b_status step(e2b__task *task) {
 *         E2B__BEGIN(task);
 *         E2B__AWAIT(task, E2B__CALL(task, sandboxes_get, &request));
 *         ... task->reply is the e2b_sandboxes_get_result ...
 *         E2B__END(task);
 *     }
 *
 * So locals do not survive a wait: keep state in the struct that begins with the e2b__task. The
 * step first runs inside e2b__task_start, and until its first wait it may use the caller's own
 * inputs. A wait cannot stand inside a switch, nor two on one line. */
#ifndef E2B_SDK_TASK_TASK_H
#define E2B_SDK_TASK_TASK_H

#include "base/fail.h"
#include "call/call.h"
#include "tables.h"

#include <e2b/bindings.h>
#include <e2b/sandbox.h>

/* The options that a pointer names, or zeroed ones if it is NULL. */
#define E2B__OR_DEFAULTS(options) \
    (*((options) ? (options) : __extension__ & (__typeof__(*(options))){}))

typedef struct e2b__task e2b__task;
typedef e2b_status e2b__step_fn(e2b__task *task);
typedef void e2b__notify_fn(e2b__any_callback done, void *context, void *result,
                            const e2b_error *error);

/* Who hears of a task's end. Make one with E2B__BLOCKING, E2B__ASYNC, e2b__child, e2b__side or
 * e2b__clean_up. */
typedef struct e2b__listener {
    e2b__notify_fn *notify; /* NULL if the caller waits. */
    e2b__any_callback done;
    void *context; /* If the caller waits: its pointer for the result, or NULL. */
    e2b_call **call;
    /* Someone waits, further up if not here. So inputs outlast the task, and none can resume it. */
    bool is_blocking;
    e2b__role role;
} e2b__listener;

#define E2B__BLOCKING(result) ((e2b__listener){.context = (result), .is_blocking = true})
#define E2B__ASYNC(notify, done, context, call)                                     \
    ((e2b__listener){(notify), (e2b__any_callback)(done), (context), (call), false, \
                     E2B__ROLE_CALLERS})

/* Sets the listener's outputs to NULL, for a function that may fail before it makes its task. */
void e2b__listener_clear(e2b__listener listener);

/* For e2b_done, and for e2b_answer_done, whose answer is whether the task has a result. */
e2b__notify_fn e2b__notify_done, e2b__notify_answer;

struct e2b__task {
    e2b_call call;
    e2b__arena *arena;
    const e2b_sandbox *sandbox; /* A copy that lasts as long as the task, if it works on one. */
    /* What it hands over: an owner, or NULL. On failure it is freed, unless `keeps_result`. */
    void *result;
    bool keeps_result;
    /* The outcome of the last wait. The reply is freed when the next one completes. */
    void *reply;
    e2b_error error;
    /* Releases what is not in the arena. May be NULL. */
    void (*release)(e2b__task *task);
    /* Runs in place of the rest of the step if it is cancelled, to say more in the error, to give
     * a partial result, or to start a clean-up. May be NULL. */
    void (*on_cancel)(e2b__task *task);
    /* Runs in place of passing e2b_call_resume on to what it waits for. May be NULL. */
    void (*on_resume)(e2b__task *task);
    /* While this is set, a cancel stops nothing. The caller hears of it at once, with the error as
     * this leaves it, and the task carries on as a clean-up. */
    void (*on_losing_caller)(e2b__task *task, e2b_error *error);
    /* Unless it is cancelled on purpose: an interrupt or the call timeout ends only the wait for
     * it, and it carries on as a clean-up. */
    bool outlasts_wait;
    /* A failure counts the effects of the steps before it, as a cancel or a lack of memory always
     * does. Set it unless the task works out `may_have_taken_effect` for itself. */
    bool adds_up_effects;
    /* When the step is through, wait for the side task, and do not cancel it. */
    bool outwaits_side;

    /* The rest is for task.c and the macros below. */
    e2b__step_fn *step;
    e2b__listener listener;
    int line;
    e2b_call *child;
    e2b_call *side;
    void (*side_done)(e2b__task *task, const e2b_error *error);
    e2b__timer timer;
    bool is_waiting;
    bool is_cancelled;
    bool has_given_up;
    bool sees_child_through;
    bool is_leaving_caller;
    bool is_finished;
    bool out_of_memory;
};

#define E2B__BEGIN(task)    \
    switch ((task)->line) { \
    default:
#define E2B__END(task) \
    }                  \
    return E2B_OK

/* Waits for what `start` began, and goes on whatever `task->error.kind` then is. */
#define E2B__ATTEMPT(task, start)               \
    do {                                        \
        (task)->line = __LINE__;                \
        if (e2b__task_waits((task), (start))) { \
            return E2B_OK;                      \
        }                                       \
        __attribute__((fallthrough));           \
    case __LINE__:;                             \
    } while (0)

/* The same, but a failure ends the task. */
#define E2B__AWAIT(task, start)       \
    do {                              \
        E2B__ATTEMPT(task, start);    \
        E2B__TRY((task)->error.kind); \
    } while (0)

/* What can be waited for: a generated binding, a pause, or another task started with e2b__child. */
#define E2B__CALL(task, name, request) \
    e2b__task_call((task), &e2b__##name##_operation, (const e2b_##name##_request *){(request)})
e2b_status e2b__task_call(e2b__task *task, const e2b__operation *operation, const void *request);
/* The commonest of them. Its reply is an e2b_sandboxes_get_result. */
e2b_status e2b__await_info(e2b__task *task, const char *sandbox_id);
/* For a request that makes something that we would have to undo. If the task is cancelled once that
 * has been sent, its caller hears so at once, and the task carries on as a clean-up. */
e2b_status e2b__task_call_through(e2b__task *task, const e2b__operation *operation,
                                  const void *request);
static inline bool e2b__task_has_lost_caller(const e2b__task *task) {
    return task->call.role == E2B__ROLE_CLEAN_UP;
}
/* For a stream whose reply has to begin within `patience_ms`, however silent it may be later. */
e2b_status e2b__task_call_stream(e2b__task *task, const e2b__operation *operation,
                                 const void *request, int64_t patience_ms);
e2b_status e2b__task_sleep(e2b__task *task, int64_t delay_ms);
/* Cuts a sleep short, on the loop's next turn. Any other wait goes on. */
void e2b__task_wake(e2b__task *task);
e2b__listener e2b__child(e2b__task *task);

/* For one more task that runs beside the waits. It is cancelled when this one ends; if it ends
 * first, `done` is told. */
e2b__listener e2b__side(e2b__task *task, void (*done)(e2b__task *task, const e2b_error *error));

/* For a task that undoes what a cancelled one left. Nobody hears of its end, and nobody can cancel
 * it, so each of its waits needs a limit. e2b_client_free sees it through. */
e2b__listener e2b__clean_up(void);

/* Stores a zeroed struct of `size` bytes that begins with an e2b__task in the pointer at `self`.
 * After success, e2b__task_start must follow. */
e2b_status e2b__task_new(void *self, size_t size, e2b_client *client, e2b__listener listener,
                         e2b_error *error);
e2b_status e2b__task_new_in(void *self, size_t size, const e2b_sandbox *sandbox,
                            e2b__listener listener, e2b_error *error);
/* Makes that the task's sandbox from now on. */
void e2b__task_enter(e2b__task *task, const e2b_sandbox *sandbox);
/* Runs the first step, and for a blocking listener all the rest. If it fails before its first wait,
 * the task is freed and the listener hears nothing. */
e2b_status e2b__task_start(e2b__task *task, e2b__step_fn *step, e2b_error *error);

/* Copies that last as long as the task; NULL stays NULL. If memory runs out they give NULL, and the
 * task fails at its next start or wait. */
const char *e2b__task_text(e2b__task *task, const char *text);
e2b_string_map e2b__task_map(e2b__task *task, e2b_string_map map);
/* Of an API operation's request, which may be NULL. */
void *e2b__task_request(e2b__task *task, const e2b__operation *operation, const void *request);
/* A caller that blocks keeps its bytes, so those are not copied. */
e2b_bytes e2b__task_bytes(e2b__task *task, e2b_bytes bytes);
/* Each releases the buffer, or formats, into the task's arena. They give "" in place of NULL. */
const char *e2b__task_take(e2b__task *task, e2b__buffer *text);
E2B__PRINTF(2, 3) const char *e2b__task_format(e2b__task *task, const char *format, ...);
/* One map and then another, whose entries replace any of the first with their keys. The entries
 * last as long as the task, and their texts are borrowed. */
e2b_string_map e2b__task_overlay(e2b__task *task, e2b_string_map below, e2b_string_map above);
/* Stores 32 random hex digits that last as long as the task. A failure is in the task's error. */
e2b_status e2b__task_token(e2b__task *task, const char **token);

/* Makes the result a copy of `size` bytes at `value`, which may point into the reply: the result
 * takes the reply over. */
e2b_status e2b__task_give(e2b__task *task, const void *value, size_t size);
/* Returns the reply, which is now part of `owner`, such as the task or its result. */
void *e2b__task_keep_reply(e2b__task *task, void *owner);
/* Sets the result that e2b__notify_answer and e2b__answer_store read. */
e2b_status e2b__task_answer(e2b__task *task, bool answer);
/* Frees such a result. `answer` may be NULL. */
void e2b__answer_store(void *result, bool *answer);

bool e2b__task_waits(e2b__task *task, e2b_status started);

#endif
