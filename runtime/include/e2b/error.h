/* How failures are reported. */
#ifndef E2B_ERROR_H
#define E2B_ERROR_H

#include <e2b/base.h>

E2B_BEGIN_DECLS

/* What every function that can fail returns. Values are only ever appended. */
typedef enum e2b_status {
    E2B_OK = 0,
    E2B_ERROR_INVALID_ARGUMENT,    /* The request is wrong, by our check or the server's. */
    E2B_ERROR_CONFIGURATION,       /* A client option or environment variable is wrong. */
    E2B_ERROR_AUTHENTICATION,      /* The key, token or user is missing or not accepted. */
    E2B_ERROR_PERMISSION,          /* The caller is known, but may not do this. */
    E2B_ERROR_NOT_FOUND,           /* No such sandbox, template, file or process. */
    E2B_ERROR_CONFLICT,            /* It exists already, or is in the wrong state. */
    E2B_ERROR_RATE_LIMITED,        /* Too many requests or sandboxes. */
    E2B_ERROR_NO_SPACE,            /* The sandbox's disk is full. */
    E2B_ERROR_UNSUPPORTED,         /* The host does not offer this. */
    E2B_ERROR_UNAVAILABLE,         /* The service is busy or down for now. */
    E2B_ERROR_SERVER,              /* Any other failure that the server reported. */
    E2B_ERROR_SANDBOX_NOT_RUNNING, /* The sandbox is paused or gone. */
    E2B_ERROR_PORT_CLOSED,         /* The sandbox runs, but nothing listens on the port. */
    E2B_ERROR_NETWORK,             /* No connection, or it broke before the reply began. */
    E2B_ERROR_TIMEOUT,             /* A deadline passed. */
    E2B_ERROR_STALLED,             /* The connection stayed open but silent for too long. */
    E2B_ERROR_INCOMPLETE,          /* The reply was cut off. */
    E2B_ERROR_MALFORMED,           /* The reply, or JSON given to us, cannot be read. */
    E2B_ERROR_LIMIT,               /* One of the client's limits was passed. */
    E2B_ERROR_CANCELLED,           /* The caller gave the call up. */
    E2B_ERROR_NO_MEMORY,           /* An allocation failed. */
    E2B_ERROR_SYSTEM,              /* A local system call failed. */
    E2B_ERROR_MISUSE /* A rule of this API was broken, such as blocking in a callback. */
} e2b_status;

/* The details of a failure. It is a plain value: copy it freely and never free it. Functions
 * accept NULL in its place, and reset it on success. Its texts are UTF-8 with no control
 * characters, shortened to fit, and never hold a key, token or secret. */
typedef struct e2b_error {
    e2b_status kind;
    /* The HTTP status, or 0 if no reply came. A stream that fails midway has 200. */
    int32_t http_status;
    /* How long the server asked us to wait before trying again, or 0. */
    int64_t retry_after_ms;
    /* The request may have changed something: look before sending it again. */
    bool may_have_taken_effect;
    /* The server's code where that is a word, such as Connect's "not_found". */
    char code[32];
    /* E2B's own reason, such as "sandbox_capacity_unavailable". */
    char error_code[64];
    /* The value at fault, by its wire names, such as "volumeMounts[1].path". */
    char field[128];
    /* The cause, for people. */
    char message[768];
} e2b_error;

/* A stable name for a status, such as "not_found". Never NULL. */
E2B_API const char *e2b_status_name(e2b_status status);

E2B_END_DECLS

#endif
