/* Single HTTP exchanges on libcurl's socket interface, over connections that are kept alive. */
#ifndef E2B_HTTP_TRANSPORT_H
#define E2B_HTTP_TRANSPORT_H

#include "base/ring.h"
#include "http/body.h"
#include "http/headers.h"
#include "http/settings.h"
#include "http/sockets.h"

typedef struct e2b__transfer e2b__transfer;

/* Only `begin` and `done` run outside libcurl. From the others, only e2b__transport_start and
 * e2b__transport_withdraw may be called. They answer E2B_CONTINUE, E2B_ABORT, or E2B_PAUSE if they
 * took nothing. */
typedef struct e2b__transfer_events {
    /* Its turn has come. It may still be withdrawn from here. */
    void (*begin)(e2b__transfer *transfer);
    e2b_flow (*header)(e2b__transfer *transfer, const char *line, size_t size);
    e2b_flow (*data)(e2b__transfer *transfer, const char *data, size_t size);
    e2b_flow (*read)(e2b__transfer *transfer, char *buffer, size_t capacity, size_t *size);
    /* `error` is NULL if the whole reply came, whatever its status. */
    void (*done)(e2b__transfer *transfer, const e2b_error *error);
} e2b__transfer_events;

struct e2b__transfer {
    /* Set by the owner. */
    const e2b__transfer_events *events;
    const char *method;
    const char *url;
    const char *origin;
    e2b__headers headers;
    e2b__body body;
    bool http1;
    bool resendable;
    bool is_bulk;

    /* Whether any of the request may have left, since it was last started. */
    bool sent;
    /* Whether its failure was one that trying again cannot mend. */
    bool hopeless;

    /* The transport's own. */
    struct e2b__transport *transport;
    e2b__ring waiting;
    e2b__ring running;
    struct e2b__origin_queue *queue;
    CURL *easy;
    int64_t body_size;
    bool was_paused;
    bool withdrawn;
    char detail[CURL_ERROR_SIZE];
};

enum {
    E2B__SPARE_HANDLES = 8
};

typedef struct e2b__transport {
    const e2b__settings *settings;
    e2b__loop *loop;
    CURLM *multi;
    /* The connections that are HTTP/1.1 by choice. NULL until there is one. */
    CURLSH *http1_pool;
    e2b__sockets sockets;
    /* How often libcurl has asked for more of a body. */
    uint64_t reads;
    e2b__timer curl_timer;
    e2b__timer admit_timer;
    e2b__ring admitted;
    e2b__ring running;
    e2b__ring queues;
    CURL *spare[E2B__SPARE_HANDLES];
    size_t spare_count;
} e2b__transport;

e2b_status e2b__transport_open(e2b__transport *transport, const e2b__settings *settings,
                               e2b__loop *loop, e2b_error *error);
/* Every transfer must have been stopped. */
void e2b__transport_close(e2b__transport *transport);

/* Queues a transfer. Its events come later, from the loop. */
e2b_status e2b__transport_start(e2b__transport *transport, e2b__transfer *transfer,
                                e2b_error *error);
/* Keeps a transfer from being sent, if it has not been yet. It still has to be stopped. */
void e2b__transport_withdraw(e2b__transfer *transfer);
/* Ends a transfer with no `done`. One that is not running is ignored. */
void e2b__transport_stop(e2b__transfer *transfer);
e2b_status e2b__transport_resume(e2b__transfer *transfer, e2b_error *error);
/* The Content-Length of a running transfer's reply, or -1. */
int64_t e2b__transfer_reply_size(const e2b__transfer *transfer);

/* An e2b__ready_fn whose context is the transport. */
void e2b__transport_ready(void *context, int fd, unsigned events);

#endif
