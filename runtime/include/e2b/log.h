/* What a client tells its `on_log` of each exchange with a server. */
#ifndef E2B_LOG_H
#define E2B_LOG_H

#include <e2b/error.h>

E2B_BEGIN_DECLS

/* Values are only ever appended. */
typedef enum e2b_log_kind {
    E2B_LOG_REQUEST = 1, /* An attempt begins. */
    E2B_LOG_RETRY,       /* It failed, and another will follow. */
    E2B_LOG_OUTCOME      /* The exchange is over. Each has exactly one. */
} e2b_log_kind;

/* It is borrowed. It never holds a key, a token, a header, a query or a request's body. */
typedef struct e2b_log_event {
    e2b_log_kind kind;
    /* Counts a client's exchanges from 1. An SDK function may make several. */
    uint64_t call;
    /* Such as "sandboxes.create". */
    const char *operation;
    const char *method;
    const char *url;
    /* The sandbox that it works inside, or NULL. */
    const char *sandbox_id;
    /* How many attempts have begun. */
    int32_t attempt;
    /* 0 if no reply has come. */
    int32_t http_status;
    /* Since the exchange began. */
    int64_t elapsed_ms;
    int64_t retry_in_ms;
    /* Why it is tried again or has failed, and otherwise NULL. */
    const e2b_error *error;
    /* All of that as one line for people, with no line break. */
    const char *text;
} e2b_log_event;

/* It is a callback like any other: it may start, cancel and free, but not block. */
typedef void e2b_log_fn(void *context, const e2b_log_event *event);

E2B_END_DECLS

#endif
