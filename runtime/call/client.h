/* A client's state. */
#ifndef E2B_CALL_CLIENT_H
#define E2B_CALL_CLIENT_H

#include "call/call.h"
#include "http/transport.h"

#include <stdatomic.h>

typedef enum e2b__client_stage {
    E2B__CLIENT_OPEN,
    E2B__CLIENT_CLOSING, /* It takes only kills and clean-ups. */
    E2B__CLIENT_CLOSED
} e2b__client_stage;

struct e2b_client {
    e2b__settings settings;
    e2b_client_options options; /* The settings, as users see them. */
    e2b__loop loop;
    e2b__transport transport;
    e2b__ring calls;
    size_t call_count;
    uint64_t exchanges_begun;
    int64_t call_timeout_ms;
    e2b__client_stage stage;
    bool in_callbacks;
    atomic_uint interrupts; /* That no blocking call has taken yet. */
    /* A sandbox has answered in protobuf. */
    bool binary_works;
    bool has_warmed_up;
    struct e2b__warming *warming; /* NULL unless that is under way. */
    /* The SDK's: a bit for each route that it has found the host to lack. */
    unsigned absent_routes;
    /* What the SDK keeps for this client: an owner, or NULL. It is freed last. */
    void *sdk_state;
};

#endif
