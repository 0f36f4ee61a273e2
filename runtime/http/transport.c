#include "http/transport.h"

#include "base/fail.h"
#include "http/easy.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Given a burst of HTTP/2 transfers, libcurl opens a connection for each one that does not fit
     * the first. Letting only a few at a time be on their way fills each connection in turn. */
    OPENING_PER_ORIGIN = 4,
    IDLE_CONNECTIONS = 64
};

/* The transfers to one origin that have not been sent yet. It lives as long as there are any. */
typedef struct e2b__origin_queue {
    e2b__ring node;
    e2b__ring waiting;
    int opening;
    char origin[];
} origin_queue;

static origin_queue *queue_for(e2b__transport *transport, const char *origin) {
    E2B__FOR_EACH(origin_queue, found, &transport->queues, node) {
        if (strcmp(found->origin, origin) == 0) {
            return found;
        }
    }
    origin_queue *made = calloc(1, sizeof *made + strlen(origin) + 1);
    if (made) {
        memcpy(made->origin, origin, strlen(origin) + 1);
        e2b__ring_init(&made->waiting);
        e2b__ring_append(&transport->queues, &made->node);
    }
    return made;
}

static void admit(e2b__transport *transport, e2b__transfer *transfer) {
    if (e2b__ring_is_empty(&transport->admitted)) {
        e2b__timer_set(&transport->loop->timers, &transport->admit_timer, e2b__now());
    }
    e2b__ring_append(&transport->admitted, &transfer->waiting);
}

static void admit_from(e2b__transport *transport, origin_queue *queue) {
    while (queue->opening < OPENING_PER_ORIGIN && !e2b__ring_is_empty(&queue->waiting)) {
        e2b__transfer *next = E2B__CONTAINER_OF(queue->waiting.next, e2b__transfer, waiting);
        e2b__ring_remove(&next->waiting);
        next->queue = queue;
        queue->opening++;
        admit(transport, next);
    }
    if (queue->opening == 0) {
        e2b__ring_remove(&queue->node);
        free(queue);
    }
}

static void leave_queue(e2b__transfer *transfer) {
    origin_queue *queue = transfer->queue;
    if (queue) {
        transfer->queue = NULL;
        queue->opening--;
        admit_from(transfer->transport, queue);
    }
}

static int on_about_to_send(void *context, char *remote, char *local, int remote_port,
                            int local_port) {
    (void)remote, (void)local, (void)remote_port, (void)local_port;
    e2b__transfer *transfer = context;
    /* When a reused connection dies without a reply, libcurl sends the request again by itself. */
    if (transfer->withdrawn || (transfer->sent && !transfer->resendable)) {
        return CURL_PREREQFUNC_ABORT;
    }
    transfer->sent = true;
    leave_queue(transfer);
    return CURL_PREREQFUNC_OK;
}

static void finish(e2b__transfer *transfer, CURLcode code) {
    e2b_error error;
    if (code != CURLE_OK) {
        e2b__easy_explain(transfer, code, &error);
    }
    e2b__transport_stop(transfer);
    transfer->events->done(transfer, code == CURLE_OK ? NULL : &error);
}

/* A handle that has shared an HTTP/2 connection may keep its buffer, and libcurl then refuses to
 * enlarge that for a bulk transfer. */
static CURL *take_handle(e2b__transport *transport, const e2b__transfer *transfer) {
    bool has_spare = transport->spare_count > 0 && !transfer->is_bulk;
    return has_spare ? transport->spare[--transport->spare_count] : curl_easy_init();
}

static CURLSH *new_pool(void) {
    CURLSH *pool = curl_share_init();
    if (pool && curl_share_setopt(pool, CURLSHOPT_SHARE, CURL_LOCK_DATA_CONNECT) != CURLSHE_OK) {
        curl_share_cleanup(pool);
        return NULL;
    }
    return pool;
}

/* libcurl takes one origin's connections to be all of a kind. With an HTTP/1.1 one among them,
 * transfers that find the HTTP/2 ones full may wait for ever. */
static CURLcode choose_pool(e2b__transport *transport, const e2b__transfer *transfer) {
    bool is_apart = e2b__transfer_is_tls(transfer) && !e2b__transfer_offers_http2(transfer);
    if (is_apart && !transport->http1_pool && !(transport->http1_pool = new_pool())) {
        return CURLE_OUT_OF_MEMORY;
    }
    /* A spare handle still has its last pool. */
    return curl_easy_setopt(transfer->easy, CURLOPT_SHARE, is_apart ? transport->http1_pool : NULL);
}

static CURLcode launch(e2b__transport *transport, e2b__transfer *transfer) {
    transfer->easy = take_handle(transport, transfer);
    CURLcode code =
        transfer->easy ? e2b__easy_configure(transfer, transport->settings) : CURLE_OUT_OF_MEMORY;
    code = code == CURLE_OK ? choose_pool(transport, transfer) : code;
    if (code != CURLE_OK) {
        return code;
    }
    curl_easy_setopt(transfer->easy, CURLOPT_PREREQFUNCTION, on_about_to_send);
    curl_easy_setopt(transfer->easy, CURLOPT_PREREQDATA, transfer);
    e2b__ring_append(&transport->running, &transfer->running);
    return curl_multi_add_handle(transport->multi, transfer->easy) == CURLM_OK
               ? CURLE_OK
               : CURLE_OUT_OF_MEMORY;
}

static int on_timeout_change(CURLM *multi, long delay_ms, void *context) {
    (void)multi;
    e2b__transport *transport = context;
    e2b__timer_set(&transport->loop->timers, &transport->curl_timer,
                   e2b__after(e2b__now(), delay_ms));
    return 0;
}

static int on_socket_change(CURL *easy, curl_socket_t socket, int what, void *context, void *mark) {
    (void)easy, (void)mark;
    e2b__transport *transport = context;
    unsigned events = (what == CURL_POLL_IN || what == CURL_POLL_INOUT ? E2B__READABLE : 0) |
                      (what == CURL_POLL_OUT || what == CURL_POLL_INOUT ? E2B__WRITABLE : 0);
    e2b__sockets_watch(&transport->sockets, socket, events);
    return 0;
}

static CURLM *new_multi(e2b__transport *transport) {
    CURLM *multi = curl_multi_init();
    if (multi) {
        curl_multi_setopt(multi, CURLMOPT_SOCKETFUNCTION, on_socket_change);
        curl_multi_setopt(multi, CURLMOPT_SOCKETDATA, transport);
        curl_multi_setopt(multi, CURLMOPT_TIMERFUNCTION, on_timeout_change);
        curl_multi_setopt(multi, CURLMOPT_TIMERDATA, transport);
        curl_multi_setopt(multi, CURLMOPT_MAXCONNECTS, (long)IDLE_CONNECTIONS);
    }
    return multi;
}

/* Once libcurl has run out of memory in its table of sockets, it may crash on the next use. */
static void start_afresh(e2b__transport *transport) {
    while (!e2b__ring_is_empty(&transport->running)) {
        finish(E2B__CONTAINER_OF(transport->running.next, e2b__transfer, running),
               CURLE_OUT_OF_MEMORY);
    }
    CURLM *fresh = new_multi(transport);
    if (fresh) {
        curl_multi_cleanup(transport->multi);
        e2b__sockets_release(&transport->sockets);
        transport->multi = fresh;
    }
}

static void drive(e2b__transport *transport, curl_socket_t socket, int events) {
    int count;
    if (curl_multi_socket_action(transport->multi, socket, events, &count) != CURLM_OK) {
        start_afresh(transport);
    } else {
        /* Its limit counts those in use too, so many long streams would leave room for no other. */
        curl_multi_setopt(transport->multi, CURLMOPT_MAXCONNECTS, (long)IDLE_CONNECTIONS + count);
    }
    for (const CURLMsg *message; (message = curl_multi_info_read(transport->multi, &count));) {
        char *transfer;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &transfer);
        finish((void *)transfer, message->data.result);
    }
}

static void on_admit_timer(e2b__timer *timer) {
    e2b__transport *transport = E2B__CONTAINER_OF(timer, e2b__transport, admit_timer);
    while (!e2b__ring_is_empty(&transport->admitted)) {
        e2b__transfer *transfer =
            E2B__CONTAINER_OF(transport->admitted.next, e2b__transfer, waiting);
        e2b__ring_remove(&transfer->waiting);
        transfer->events->begin(transfer);
        CURLcode code = transfer->withdrawn ? CURLE_OK : launch(transport, transfer);
        if (code != CURLE_OK) {
            finish(transfer, code);
        }
    }
    drive(transport, CURL_SOCKET_TIMEOUT, 0);
}

static void on_curl_timer(e2b__timer *timer) {
    drive(E2B__CONTAINER_OF(timer, e2b__transport, curl_timer), CURL_SOCKET_TIMEOUT, 0);
}

void e2b__transport_ready(void *context, int fd, unsigned events) {
    e2b__transport *transport = context;
    uint64_t reads = transport->reads;
    drive(transport, fd,
          (events & E2B__READABLE ? CURL_CSELECT_IN : 0) |
              (events & E2B__WRITABLE ? CURL_CSELECT_OUT : 0));
    e2b__sockets_note_turn(&transport->sockets, fd,
                           (events & E2B__READABLE) || transport->reads != reads);
}

e2b_status e2b__transport_open(e2b__transport *transport, const e2b__settings *settings,
                               e2b__loop *loop, e2b_error *error) {
    *transport = (e2b__transport){.settings = settings,
                                  .loop = loop,
                                  .curl_timer.fire = on_curl_timer,
                                  .admit_timer.fire = on_admit_timer};
    e2b__sockets_init(&transport->sockets, loop);
    e2b__ring_init(&transport->admitted);
    e2b__ring_init(&transport->running);
    e2b__ring_init(&transport->queues);
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot initialize libcurl");
    }
    transport->multi = new_multi(transport);
    if (!transport->multi) {
        curl_global_cleanup();
        return E2B__FAIL_MEMORY(error);
    }
    return E2B_OK;
}

void e2b__transport_close(e2b__transport *transport) {
    while (transport->spare_count > 0) {
        curl_easy_cleanup(transport->spare[--transport->spare_count]);
    }
    curl_multi_cleanup(transport->multi);
    curl_share_cleanup(transport->http1_pool);
    e2b__sockets_release(&transport->sockets);
    curl_global_cleanup();
}

e2b_status e2b__transport_start(e2b__transport *transport, e2b__transfer *transfer,
                                e2b_error *error) {
    transfer->transport = transport;
    transfer->sent = transfer->hopeless = transfer->withdrawn = false;
    transfer->detail[0] = '\0';
    if (!e2b__transfer_offers_http2(transfer)) {
        admit(transport, transfer);
        return E2B_OK;
    }
    origin_queue *queue = queue_for(transport, transfer->origin);
    if (!queue) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__ring_append(&queue->waiting, &transfer->waiting);
    admit_from(transport, queue);
    return E2B_OK;
}

void e2b__transport_withdraw(e2b__transfer *transfer) {
    transfer->withdrawn = true;
    e2b__ring_remove(&transfer->waiting);
}

void e2b__transport_stop(e2b__transfer *transfer) {
    e2b__ring_remove(&transfer->waiting);
    leave_queue(transfer);
    if (!transfer->easy) {
        return;
    }
    e2b__transport *transport = transfer->transport;
    e2b__ring_remove(&transfer->running);
    curl_multi_remove_handle(transport->multi, transfer->easy);
    /* A handle that was paused would come back paused, with bytes of the old reply in it. */
    if (transport->spare_count < E2B__SPARE_HANDLES && !transfer->was_paused) {
        curl_easy_reset(transfer->easy);
        transport->spare[transport->spare_count++] = transfer->easy;
    } else {
        curl_easy_cleanup(transfer->easy);
    }
    transfer->easy = NULL;
}

e2b_status e2b__transport_resume(e2b__transfer *transfer, e2b_error *error) {
    CURLcode code = transfer->easy && transfer->was_paused
                        ? curl_easy_pause(transfer->easy, CURLPAUSE_CONT)
                        : CURLE_OK;
    return code == CURLE_OK ? E2B_OK : e2b__easy_explain(transfer, code, error);
}
