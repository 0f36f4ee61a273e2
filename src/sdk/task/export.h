/* The two public forms of an SDK call, from the one function that starts its task:
 *
 *     static e2b_status pause(const e2b_sandbox *sandbox, e2b__listener listener,
 *                             e2b_error *error);
 *
 *     E2B__EXPORT(e2b_sandbox_pause, (const e2b_sandbox *sandbox), pause, (sandbox))
 *
 * defines e2b_sandbox_pause and e2b_sandbox_pause_async. The compiler holds both against their
 * declarations in the public header. */
#ifndef E2B_SDK_TASK_EXPORT_H
#define E2B_SDK_TASK_EXPORT_H

#include "sdk/task/task.h"

#define E2B__UNWRAP(...) __VA_ARGS__

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists cannot be in brackets. */
#define E2B__EXPORT_ASYNC(name, parameters, start, arguments, notify, done_parameters)          \
    e2b_status name##_async(E2B__UNWRAP parameters, void(*done) done_parameters, void *context, \
                            e2b_call **call, e2b_error *error) {                                \
        return start(E2B__UNWRAP arguments, E2B__ASYNC(notify, done, context, call), error);    \
    }

/* For a call with no result. */
#define E2B__EXPORT(name, parameters, start, arguments)                     \
    e2b_status name(E2B__UNWRAP parameters, e2b_error *error) {             \
        return start(E2B__UNWRAP arguments, E2B__BLOCKING(NULL), error);    \
    }                                                                       \
    E2B__EXPORT_ASYNC(name, parameters, start, arguments, e2b__notify_done, \
                      (void *, const e2b_error *))

/* For one whose task gives a `type`. */
#define E2B__EXPORT_GIVING(type, name, parameters, start, arguments)           \
    e2b_status name(E2B__UNWRAP parameters, type **result, e2b_error *error) { \
        return start(E2B__UNWRAP arguments, E2B__BLOCKING(result), error);     \
    }                                                                          \
    E2B__DEFINE_NOTIFY(name##_notify, type)                                    \
    E2B__EXPORT_ASYNC(name, parameters, start, arguments, name##_notify,       \
                      (void *, type *, const e2b_error *))

/* For one whose task ends with e2b__task_answer. */
#define E2B__EXPORT_ANSWERING(name, parameters, start, arguments)                       \
    e2b_status name(E2B__UNWRAP parameters, bool *answer, e2b_error *error) {           \
        void *given;                                                                    \
        e2b_status status = start(E2B__UNWRAP arguments, E2B__BLOCKING(&given), error); \
        e2b__answer_store(given, answer);                                               \
        return status;                                                                  \
    }                                                                                   \
    E2B__EXPORT_ASYNC(name, parameters, start, arguments, e2b__notify_answer,           \
                      (void *, bool, const e2b_error *))

/* Defines the `notify` for a completion that takes a `type`. */
#define E2B__DEFINE_NOTIFY(name, type)                                               \
    static void name(e2b__any_callback done, void *context, void *result,            \
                     const e2b_error *error) {                                       \
        ((void (*)(void *, type *, const e2b_error *))done)(context, result, error); \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
