/* Work of several steps that reads from top to bottom and never blocks.
 *
 * A task's step function is called again each time something that it waited for completes, and
 * jumps back to where it left off:
 *
 *     static e2b_status step(e2b_task *task) {
 *         E2B_BEGIN(task);
 *         E2B_AWAIT(task, E2B_CALL(task, e2b_sandboxes_get, &request));
 *         ... task->reply is the e2b_sandboxes_get_result ...
 *         E2B_END(task);
 *     }
 *
 * So locals do not survive a wait: keep state in the struct that begins with the e2b_task. The step
 * first runs inside e2b_task_start, and until its first wait it may use the caller's own inputs. A
 * wait cannot stand inside a switch, nor two on one line. */
#ifndef E2B_SDK_TASK_TASK_H
#define E2B_SDK_TASK_TASK_H

#include "base/fail.h"
#include "call/client.h"
#include "sdk/sandbox/handle.h"
#include "tables.h"

#include <e2b/bindings.h>

/* The options that a pointer names, or zeroed ones if it is NULL. */
#define E2B_OR_DEFAULTS(options) \
    (*((options) ? (options) : __extension__ & (__typeof__(*(options))){}))

typedef struct e2b_task e2b_task;
typedef e2b_status e2b_step_fn(e2b_task *task);
typedef void e2b_notify_fn(e2b_any_callback done, void *context, void *result,
                           const e2b_error *error);

/* Who hears of a task's end. Make one with E2B_BLOCKING, E2B_ASYNC, e2b_child or e2b_side. */
typedef struct e2b_listener {
    e2b_notify_fn *notify; /* NULL if the caller waits. */
    e2b_any_callback done;
    void *context; /* If the caller waits: its pointer for the result, or NULL. */
    e2b_call **call;
    /* Someone waits, further up if not here. So inputs outlast the task, and none can resume it. */
    bool is_blocking;
} e2b_listener;

#define E2B_BLOCKING(result) ((e2b_listener){.context = (result), .is_blocking = true})
#define E2B_ASYNC(notify, done, context, call) \
    ((e2b_listener){(notify), (e2b_any_callback)(done), (context), (call), false})

/* Defines the `notify` for a completion type that takes a result. */
#define E2B_DEFINE_NOTIFY(name, done_type)                                                         \
    static void name(e2b_any_callback done, void *context, void *result, const e2b_error *error) { \
        ((done_type *)done)(context, result, error);                                               \
    }

/* Sets the listener's outputs to NULL, for a function that may fail before it makes its task. */
void e2b_listener_clear(e2b_listener listener);

/* For e2b_done, and for e2b_answer_done, whose answer is whether the task has a result. */
e2b_notify_fn e2b_notify_done, e2b_notify_answer;

struct e2b_task {
    e2b_call call;
    e2b_arena *arena;
    e2b_sandbox sandbox; /* A copy, if it works on one. */
    /* What it hands over: an owner, or NULL. On failure it is freed, unless `keeps_result`. */
    void *result;
    bool keeps_result;
    /* The outcome of the last wait. The reply is freed when the next one completes. */
    void *reply;
    e2b_error error;
    /* Releases what is not in the arena. May be NULL. */
    void (*release)(e2b_task *task);
    /* Runs in place of the rest of the step if it is cancelled, to say more in the error or to give
     * a partial result. May be NULL. */
    void (*on_cancel)(e2b_task *task);

    /* The rest is for task.c and the macros below. */
    e2b_step_fn *step;
    e2b_listener listener;
    int line;
    e2b_call *child;
    e2b_call *side;
    void (*side_done)(e2b_task *task, const e2b_error *error);
    e2b_timer timer;
    bool is_waiting;
    bool is_cancelled;
    bool is_finished;
    bool out_of_memory;
};

#define E2B_BEGIN(task)     \
    switch ((task)->line) { \
    default:
#define E2B_END(task) \
    }                 \
    return E2B_OK

/* Waits for what `start` began, and goes on whatever `task->error.kind` then is. */
#define E2B_ATTEMPT(task, start)               \
    do {                                       \
        (task)->line = __LINE__;               \
        if (e2b_task_waits((task), (start))) { \
            return E2B_OK;                     \
        }                                      \
        __attribute__((fallthrough));          \
    case __LINE__:;                            \
    } while (0)

/* The same, but a failure ends the task. */
#define E2B_AWAIT(task, start)       \
    do {                             \
        E2B_ATTEMPT(task, start);    \
        E2B_TRY((task)->error.kind); \
    } while (0)

/* What can be waited for: a generated binding, a pause, or another task started with e2b_child. */
#define E2B_CALL(task, name, request) \
    e2b_task_call((task), &name##_operation, (const name##_request *){(request)})
e2b_status e2b_task_call(e2b_task *task, const e2b_operation *operation, const void *request);
e2b_status e2b_task_sleep(e2b_task *task, int64_t delay_ms);
e2b_listener e2b_child(e2b_task *task);

/* For one more task that runs beside the waits. It is cancelled when this one ends; if it ends
 * first, `done` is told. */
e2b_listener e2b_side(e2b_task *task, void (*done)(e2b_task *task, const e2b_error *error));

/* Stores a zeroed struct of `size` bytes that begins with an e2b_task in the pointer at `self`.
 * After success, e2b_task_start must follow. */
e2b_status e2b_task_new(void *self, size_t size, e2b_client *client, e2b_listener listener,
                        e2b_error *error);
e2b_status e2b_task_new_in(void *self, size_t size, const e2b_sandbox *sandbox,
                           e2b_listener listener, e2b_error *error);
/* Runs the first step, and for a blocking listener all the rest. If it fails before its first wait,
 * the task is freed and the listener hears nothing. */
e2b_status e2b_task_start(e2b_task *task, e2b_step_fn *step, e2b_error *error);

/* Copies that last as long as the task; NULL stays NULL. If memory runs out they give NULL, and the
 * task fails at its next start or wait. */
const char *e2b_task_text(e2b_task *task, const char *text);
e2b_string_map e2b_task_map(e2b_task *task, e2b_string_map map);
e2b_bytes e2b_task_bytes(e2b_task *task, e2b_bytes bytes);
/* Each releases the buffer, or formats, into the task's arena. They give "" in place of NULL. */
const char *e2b_task_take(e2b_task *task, e2b_buffer *text);
__attribute__((format(printf, 2, 3))) const char *e2b_task_format(e2b_task *task,
                                                                  const char *format, ...);

/* Makes the result a copy of `size` bytes at `value`, which may point into the reply: the result
 * takes the reply over. */
e2b_status e2b_task_give(e2b_task *task, const void *value, size_t size);
/* Sets the result that e2b_notify_answer and e2b_answer_store read. */
e2b_status e2b_task_answer(e2b_task *task, bool answer);
/* Frees such a result. `answer` may be NULL. */
void e2b_answer_store(void *result, bool *answer);

bool e2b_task_waits(e2b_task *task, e2b_status started);

#endif
