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
typedef struct e2b_gate {
    e2b_link link;
    e2b_link waiting;
    int opening;
    char origin[];
} gate;

static gate *gate_for(e2b_transport *transport, const char *origin) {
    E2B_FOR_EACH(gate, found, &transport->gates, link) {
        if (strcmp(found->origin, origin) == 0) {
            return found;
        }
    }
    gate *made = calloc(1, sizeof *made + strlen(origin) + 1);
    if (made) {
        memcpy(made->origin, origin, strlen(origin) + 1);
        e2b_ring_init(&made->waiting);
        e2b_ring_append(&transport->gates, &made->link);
    }
    return made;
}

static void admit(e2b_transport *transport, e2b_transfer *transfer) {
    if (e2b_ring_is_empty(&transport->admitted)) {
        e2b_timer_set(&transport->loop->timers, &transport->admit_timer, e2b_now());
    }
    e2b_ring_append(&transport->admitted, &transfer->waiting);
}

static void open_gate(e2b_transport *transport, gate *entry) {
    while (entry->opening < OPENING_PER_ORIGIN && !e2b_ring_is_empty(&entry->waiting)) {
        e2b_transfer *next = E2B_CONTAINER_OF(entry->waiting.next, e2b_transfer, waiting);
        e2b_ring_remove(&next->waiting);
        next->gate = entry;
        entry->opening++;
        admit(transport, next);
    }
    if (entry->opening == 0) {
        e2b_ring_remove(&entry->link);
        free(entry);
    }
}

static void leave_gate(e2b_transfer *transfer) {
    gate *entry = transfer->gate;
    if (entry) {
        transfer->gate = NULL;
        entry->opening--;
        open_gate(transfer->transport, entry);
    }
}

static int on_about_to_send(void *context, char *remote, char *local, int remote_port,
                            int local_port) {
    (void)remote, (void)local, (void)remote_port, (void)local_port;
    e2b_transfer *transfer = context;
    /* When a reused connection dies without a reply, libcurl sends the request again by itself. */
    if (transfer->withdrawn || (transfer->sent && !transfer->resendable)) {
        return CURL_PREREQFUNC_ABORT;
    }
    transfer->sent = true;
    leave_gate(transfer);
    return CURL_PREREQFUNC_OK;
}

static void finish(e2b_transfer *transfer, CURLcode code) {
    e2b_error error;
    if (code != CURLE_OK) {
        e2b_easy_explain(transfer, code, &error);
    }
    e2b_transport_stop(transfer);
    transfer->events->done(transfer, code == CURLE_OK ? NULL : &error);
}

/* A handle that has shared an HTTP/2 connection may keep its buffer, and libcurl then refuses to
 * enlarge that for a bulk transfer. */
static CURL *take_handle(e2b_transport *transport, const e2b_transfer *transfer) {
    bool has_spare = transport->spare_count > 0 && !transfer->is_bulk;
    return has_spare ? transport->spare[--transport->spare_count] : curl_easy_init();
}

static CURLcode launch(e2b_transport *transport, e2b_transfer *transfer) {
    transfer->easy = take_handle(transport, transfer);
    CURLcode code =
        transfer->easy ? e2b_easy_configure(transfer, transport->settings) : CURLE_OUT_OF_MEMORY;
    if (code != CURLE_OK) {
        return code;
    }
    curl_easy_setopt(transfer->easy, CURLOPT_PREREQFUNCTION, on_about_to_send);
    curl_easy_setopt(transfer->easy, CURLOPT_PREREQDATA, transfer);
    e2b_ring_append(&transport->running, &transfer->running);
    return curl_multi_add_handle(transport->multi, transfer->easy) == CURLM_OK
               ? CURLE_OK
               : CURLE_OUT_OF_MEMORY;
}

static int on_timeout_change(CURLM *multi, long delay_ms, void *context) {
    (void)multi;
    e2b_transport *transport = context;
    e2b_timer_set(&transport->loop->timers, &transport->curl_timer, e2b_after(e2b_now(), delay_ms));
    return 0;
}

static int on_socket_change(CURL *easy, curl_socket_t socket, int what, void *context, void *mark) {
    (void)easy, (void)mark;
    e2b_transport *transport = context;
    unsigned events = (what == CURL_POLL_IN || what == CURL_POLL_INOUT ? E2B_READABLE : 0) |
                      (what == CURL_POLL_OUT || what == CURL_POLL_INOUT ? E2B_WRITABLE : 0);
    /* Failing here would end every transfer for good. Unwatched, this one meets its timeout. */
    (void)e2b_loop_watch(transport->loop, socket, events);
    return 0;
}

static CURLM *new_multi(e2b_transport *transport) {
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
static void start_afresh(e2b_transport *transport) {
    while (!e2b_ring_is_empty(&transport->running)) {
        finish(E2B_CONTAINER_OF(transport->running.next, e2b_transfer, running),
               CURLE_OUT_OF_MEMORY);
    }
    CURLM *fresh = new_multi(transport);
    if (fresh) {
        curl_multi_cleanup(transport->multi);
        transport->multi = fresh;
    }
}

static void drive(e2b_transport *transport, curl_socket_t socket, int events) {
    int count;
    if (curl_multi_socket_action(transport->multi, socket, events, &count) != CURLM_OK) {
        start_afresh(transport);
    }
    for (const CURLMsg *message; (message = curl_multi_info_read(transport->multi, &count));) {
        char *transfer;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &transfer);
        finish((void *)transfer, message->data.result);
    }
}

static void on_admit_timer(e2b_timer *timer) {
    e2b_transport *transport = E2B_CONTAINER_OF(timer, e2b_transport, admit_timer);
    while (!e2b_ring_is_empty(&transport->admitted)) {
        e2b_transfer *transfer = E2B_CONTAINER_OF(transport->admitted.next, e2b_transfer, waiting);
        e2b_ring_remove(&transfer->waiting);
        CURLcode code = launch(transport, transfer);
        if (code != CURLE_OK) {
            finish(transfer, code);
        }
    }
    drive(transport, CURL_SOCKET_TIMEOUT, 0);
}

static void on_curl_timer(e2b_timer *timer) {
    drive(E2B_CONTAINER_OF(timer, e2b_transport, curl_timer), CURL_SOCKET_TIMEOUT, 0);
}

void e2b_transport_ready(void *context, int fd, unsigned events) {
    drive(context, fd,
          (events & E2B_READABLE ? CURL_CSELECT_IN : 0) |
              (events & E2B_WRITABLE ? CURL_CSELECT_OUT : 0));
}

e2b_status e2b_transport_open(e2b_transport *transport, const e2b_settings *settings,
                              e2b_loop *loop, e2b_error *error) {
    *transport = (e2b_transport){.settings = settings,
                                 .loop = loop,
                                 .curl_timer.fire = on_curl_timer,
                                 .admit_timer.fire = on_admit_timer};
    e2b_ring_init(&transport->admitted);
    e2b_ring_init(&transport->running);
    e2b_ring_init(&transport->gates);
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        return E2B_FAIL(error, E2B_ERROR_SYSTEM, "cannot initialize libcurl");
    }
    transport->multi = new_multi(transport);
    if (!transport->multi) {
        curl_global_cleanup();
        return E2B_FAIL_MEMORY(error);
    }
    return E2B_OK;
}

void e2b_transport_close(e2b_transport *transport) {
    while (transport->spare_count > 0) {
        curl_easy_cleanup(transport->spare[--transport->spare_count]);
    }
    curl_multi_cleanup(transport->multi);
    curl_global_cleanup();
}

e2b_status e2b_transport_start(e2b_transport *transport, e2b_transfer *transfer, e2b_error *error) {
    transfer->transport = transport;
    transfer->sent = transfer->hopeless = transfer->withdrawn = false;
    transfer->detail[0] = '\0';
    if (transfer->http1 || !e2b_transfer_is_tls(transfer)) {
        admit(transport, transfer);
        return E2B_OK;
    }
    gate *entry = gate_for(transport, transfer->origin);
    if (!entry) {
        return E2B_FAIL_MEMORY(error);
    }
    e2b_ring_append(&entry->waiting, &transfer->waiting);
    open_gate(transport, entry);
    return E2B_OK;
}

void e2b_transport_withdraw(e2b_transfer *transfer) {
    transfer->withdrawn = true;
    e2b_ring_remove(&transfer->waiting);
}

void e2b_transport_stop(e2b_transfer *transfer) {
    e2b_ring_remove(&transfer->waiting);
    leave_gate(transfer);
    if (!transfer->easy) {
        return;
    }
    e2b_transport *transport = transfer->transport;
    e2b_ring_remove(&transfer->running);
    curl_multi_remove_handle(transport->multi, transfer->easy);
    /* A handle that was paused would come back paused, with bytes of the old reply in it. */
    if (transport->spare_count < E2B_SPARE_HANDLES && !transfer->was_paused) {
        curl_easy_reset(transfer->easy);
        transport->spare[transport->spare_count++] = transfer->easy;
    } else {
        curl_easy_cleanup(transfer->easy);
    }
    transfer->easy = NULL;
}

e2b_status e2b_transport_resume(e2b_transfer *transfer, e2b_error *error) {
    CURLcode code = transfer->easy && transfer->was_paused
                        ? curl_easy_pause(transfer->easy, CURLPAUSE_CONT)
                        : CURLE_OK;
    return code == CURLE_OK ? E2B_OK : e2b_easy_explain(transfer, code, error);
}
