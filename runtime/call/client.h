/* A client's state. */
#ifndef E2B_CALL_CLIENT_H
#define E2B_CALL_CLIENT_H

#include "call/call.h"
#include "http/transport.h"

struct e2b_client {
    e2b__settings settings;
    e2b_client_options options; /* The settings, as users see them. */
    e2b__loop loop;
    e2b__transport transport;
    e2b__ring calls;
    size_t call_count;
    bool in_callbacks;
    bool closing;
    /* A sandbox has answered in protobuf. */
    bool binary_works;
};

#endif
