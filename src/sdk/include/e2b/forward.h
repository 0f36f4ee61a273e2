/* A sandbox's TCP ports on local loopback, with no public URL. <e2b/sandbox.h> has the rules of
 * ownership. The sandbox needs bash and socat. */
#ifndef E2B_FORWARD_H
#define E2B_FORWARD_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

typedef struct e2b_port_pair {
    /* On 127.0.0.1, and on ::1 where there is one. With 0 the system chooses. */
    int local;
    /* In the sandbox, on 127.0.0.1 or else ::1. */
    int remote;
} e2b_port_pair;

typedef struct e2b_port_pair_list {
    const e2b_port_pair *items;
    size_t count;
} e2b_port_pair_list;

typedef struct e2b_forward_options {
    /* A new connection resumes a sandbox that has been paused meanwhile. Otherwise it is reset. */
    bool wake;
    /* While the sandbox runs, see that it has this long left, up to 3,600. Its deadline never comes
     * closer, and by default is left alone. */
    int32_t min_seconds;
    /* Once the sandbox has not heard from us for this long, it resets the connections and ends all
     * that we started: 30 by default. The deadline is moved three times in that span. */
    int32_t lease_seconds;

    /* Told of each pair in turn, with its local port chosen, once all of them work. */
    void (*on_listening)(void *context, e2b_port_pair ports);
    /* One connection failed, and was reset. E2B_ERROR_PORT_CLOSED means that it was refused. */
    void (*on_failure)(void *context, e2b_port_pair ports, const e2b_error *error);
    /* A sentence that the user should see, such as that the sandbox was paused. */
    void (*on_note)(void *context, const char *note);
    void *context;
} e2b_forward_options;

/* Forwards the ports of a running sandbox until the call is cancelled or interrupted, which resets
 * the connections that are left, or until the sandbox is gone, which is E2B_ERROR_NOT_FOUND. So it
 * never succeeds. A local port in use is E2B_ERROR_CONFLICT.
 *
 * Bytes move only while the client is driven, so code that blocks on a forwarded port needs another
 * thread. Any user of this machine can connect. */
E2B_API e2b_status e2b_sandbox_forward(const e2b_sandbox *sandbox, e2b_port_pair_list ports,
                                       const e2b_forward_options *options, e2b_error *error);
E2B_API e2b_status e2b_sandbox_forward_async(const e2b_sandbox *sandbox, e2b_port_pair_list ports,
                                             const e2b_forward_options *options, e2b_done *done,
                                             void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
