/* The store that replicas share: hiredis on our loop, and request.lua in Valkey or Redis. */
#include "mcp/state/backend.h"

#include "base/utf8.h"
#include "mcp/embedded.h"
#include "mcp/log.h"

#include <curl/curl.h>
#include <hiredis/async.h>

#include <stdlib.h>

#define KEY_PREFIX "e2b-mcp:1:"

enum {
    RECONNECT_GAP_MS = 250,
    /* The members of the script's reply. */
    OLD_VALUE = 0,
    IS_SWAPPED,
    FULL_FOR,
    TOTAL,
    FIRST_ENTRY
};

/* hiredis's own adapter for libuv stops watching after an error, and so never reports one. */
typedef struct connection {
    uv_poll_t poll;
    redisAsyncContext *context; /* NULL once hiredis has let go. */
    struct redis *store;
    int events;
    size_t unanswered;
    e2b__instant last_heard;
    bool is_refused; /* Its password or its database was. */
} connection;

typedef struct redis {
    mcp_store store;
    event_loop *loop;
    /* From libcurl. The last two may be NULL. */
    char *host, *port, *path, *user, *password;
    uv_getaddrinfo_t look_up;
    bool is_looking_up;
    bool is_closed;
    char address[INET6_ADDRSTRLEN];
    connection *connection;
    e2b__instant next_attempt;
    bool is_down;
} redis;

static void note_health(redis *self, const char *fault) {
    if (fault && !self->is_down && !self->is_closed) {
        mcp_log("cannot use the shared store: %s", fault);
    } else if (!fault && self->is_down) {
        mcp_log("the shared store answers again");
    }
    self->is_down = fault != NULL;
}

static void on_ready(uv_poll_t *poll, int outcome, int events) {
    connection *self = poll->data;
    if (self->context && (outcome < 0 || (events & UV_READABLE))) {
        redisAsyncHandleRead(self->context);
    }
    if (self->context && (outcome < 0 || self->is_refused)) {
        redisAsyncFree(self->context);
    } else if (self->context && (events & UV_WRITABLE)) {
        redisAsyncHandleWrite(self->context);
    }
}

static void watch(connection *self, int events) {
    self->events = events;
    uv_poll_start(&self->poll, events, on_ready);
}

static void want_reads(void *self) {
    watch(self, ((connection *)self)->events | UV_READABLE);
}

static void want_writes(void *self) {
    watch(self, ((connection *)self)->events | UV_WRITABLE);
}

static void want_no_writes(void *self) {
    watch(self, ((connection *)self)->events & ~UV_WRITABLE);
}

static void free_connection(uv_handle_t *poll) {
    free(poll->data);
}

static void let_go(void *context) {
    connection *self = context;
    if (self->context) {
        self->context = NULL;
        self->store->connection = NULL;
        uv_close((uv_handle_t *)&self->poll, free_connection);
    }
}

static void free_store(redis *self) {
    char *parts[] = {self->host, self->port, self->path, self->user, self->password};
    for (size_t i = 0; i < E2B__COUNT(parts); i++) {
        curl_free(parts[i]);
    }
    free(self);
}

static void take_address(redis *self, int outcome) {
    struct addrinfo *chosen = outcome == 0 ? self->look_up.addrinfo : NULL;
    /* A name such as localhost has both kinds, and a store more often listens on IPv4. */
    for (struct addrinfo *each = chosen; each; each = each->ai_next) {
        chosen = each->ai_family == AF_INET && chosen->ai_family != AF_INET ? each : chosen;
    }
    if (chosen) {
        uv_ip_name(chosen->ai_addr, self->address, sizeof self->address);
        uv_freeaddrinfo(self->look_up.addrinfo);
    }
}

static void on_address(uv_getaddrinfo_t *request, int outcome, struct addrinfo *found) {
    (void)found;
    redis *self = request->data;
    self->is_looking_up = false;
    take_address(self, outcome);
    if (self->is_closed) {
        free_store(self);
    }
}

/* hiredis would wait for the name on the loop. With no `done`, this waits too. */
static int look_up(redis *self, uv_getaddrinfo_cb done) {
    self->look_up.data = self;
    return uv_getaddrinfo(&self->loop->uv, &self->look_up, done, self->host, NULL,
                          &(struct addrinfo){.ai_socktype = SOCK_STREAM});
}

static void on_set_up(redisAsyncContext *context, void *answer, void *unused) {
    (void)unused;
    const redisReply *reply = answer;
    connection *self = context->data;
    if (reply && reply->type == REDIS_REPLY_ERROR) {
        self->is_refused = true;
        note_health(self->store, reply->str);
    }
}

static void set_up(const redis *self, redisAsyncContext *context) {
    const char *password = self->password ? self->password : getenv("E2B_MCP_STATE_PASSWORD");
    if (e2b__text_is_set(password) && e2b__text_is_set(self->user)) {
        redisAsyncCommand(context, on_set_up, NULL, "AUTH %s %s", self->user, password);
    } else if (e2b__text_is_set(password)) {
        redisAsyncCommand(context, on_set_up, NULL, "AUTH %s", password);
    }
    if (self->path[1]) {
        redisAsyncCommand(context, on_set_up, NULL, "SELECT %s", self->path + 1);
    }
}

static void connect_anew(redis *self) {
    self->next_attempt = e2b__after(e2b__now(), RECONNECT_GAP_MS);
    if (self->is_down && !self->is_looking_up) {
        self->is_looking_up = look_up(self, on_address) == 0;
    }
    connection *made = calloc(1, sizeof *made);
    redisAsyncContext *context =
        made ? redisAsyncConnect(self->address, (int)strtol(self->port, NULL, 10)) : NULL;
    if (!context || context->err ||
        uv_poll_init_socket(&self->loop->uv, &made->poll, context->c.fd) != 0) {
        note_health(self, context && context->err ? context->errstr : "cannot connect");
        if (context) {
            redisAsyncFree(context);
        }
        free(made);
        return;
    }
    made->context = context;
    made->store = self;
    made->poll.data = context->data = context->ev.data = self->connection = made;
    context->ev.addRead = want_reads;
    context->ev.addWrite = want_writes;
    context->ev.delWrite = want_no_writes;
    context->ev.cleanup = let_go;
    set_up(self, context);
}

static bool is_well_formed(const redisReply *reply) {
    bool is_good = reply->type == REDIS_REPLY_ARRAY && reply->elements >= FIRST_ENTRY;
    for (size_t i = 0; is_good && i < reply->elements; i++) {
        bool is_text = i == OLD_VALUE || i >= FIRST_ENTRY;
        is_good = reply->element[i]->type == (is_text ? REDIS_REPLY_STRING : REDIS_REPLY_INTEGER);
    }
    return is_good;
}

static void read_reply(mcp_store_wait *wait, const redisReply *answer) {
    mcp_store_reply *reply = wait->reply;
    redisReply *const *parts = answer->element;
    reply->value = parts[OLD_VALUE]->len > 0 ? mcp_store_keep(wait, parts[OLD_VALUE]->str) : NULL;
    reply->is_swapped = parts[IS_SWAPPED]->integer != 0;
    reply->full_for_ms = parts[FULL_FOR]->integer;
    reply->total = (size_t)parts[TOTAL]->integer;
    if (mcp_store_reserve(wait, (answer->elements - FIRST_ENTRY) / 2)) {
        for (size_t i = FIRST_ENTRY; i + 1 < answer->elements; i += 2) {
            reply->entries[reply->count++] = (mcp_store_entry){
                mcp_store_keep(wait, parts[i]->str), mcp_store_keep(wait, parts[i + 1]->str)};
        }
    }
}

/* The cause is in the log, and is no business of a caller's. */
static void fail(mcp_store_wait *wait) {
    e2b__error_set(&wait->failure, E2B_ERROR_UNAVAILABLE, NULL,
                   "the server's shared store (--state) is down");
    mcp_store_answer(wait);
}

static const char *fault_in(const redisAsyncContext *context, const redisReply *reply) {
    if (!reply || ((const connection *)context->data)->is_refused) {
        return context->err ? context->c.errstr : "the connection was lost";
    }
    if (reply->type == REDIS_REPLY_ERROR) {
        return reply->str;
    }
    return is_well_formed(reply) ? NULL : "its reply makes no sense";
}

static void on_reply(redisAsyncContext *context, void *reply, void *place) {
    connection *self = context->data;
    mcp_store_wait *wait = *(mcp_store_wait **)place;
    const char *fault = fault_in(context, reply);
    free(place);
    self->unanswered--;
    self->last_heard = e2b__now();
    note_health(self->store, fault);
    if (wait && fault) {
        fail(wait);
    } else if (wait) {
        read_reply(wait, reply);
        mcp_store_answer(wait);
    }
}

static bool send_script(connection *to, const mcp_store_request *request, mcp_store_wait **place) {
    static const char *const verbs[] = {"get", "take", "swap", "list"};
    size_t bound = request->verb == MCP_STORE_LIST ? request->most : request->table.capacity;
    return redisAsyncCommand(to->context, on_reply, (void *)place,
                             "EVAL %s 2 " KEY_PREFIX "{%s}:values " KEY_PREFIX
                             "{%s}:expiries %s %s %s %s %lld %llu",
                             mcp_embedded_request_lua, request->table.name, request->table.name,
                             verbs[request->verb], request->key,
                             request->expected ? request->expected : "",
                             request->value ? request->value : "", (long long)request->lifetime_ms,
                             (unsigned long long)bound) == REDIS_OK;
}

static bool has_gone_silent(const connection *self) {
    return self->unanswered > 0 && e2b__now() > e2b__after(self->last_heard, MCP_STORE_PATIENCE_MS);
}

static void send_request(mcp_store *store, const mcp_store_request *request, mcp_store_wait *wait) {
    redis *self = (redis *)store;
    if (self->connection && has_gone_silent(self->connection)) {
        redisAsyncFree(self->connection->context);
    }
    if (!self->connection && e2b__now() >= self->next_attempt) {
        connect_anew(self);
    }
    connection *to = self->connection;
    mcp_store_wait **place = to ? (mcp_store_wait **)malloc(sizeof(mcp_store_wait *)) : NULL;
    if (!place || !send_script(to, request, place)) {
        free((void *)place);
        fail(wait);
        return;
    }
    *place = wait;
    wait->known_at = place;
    to->last_heard = to->unanswered++ > 0 ? to->last_heard : e2b__now();
}

static void close_store(mcp_store *store) {
    redis *self = (redis *)store;
    self->is_closed = true;
    if (self->connection) {
        redisAsyncFree(self->connection->context);
    }
    if (!self->is_looking_up) {
        free_store(self);
    }
}

static bool read_url(redis *self, const char *text) {
    CURLU *url = curl_url();
    bool is_good = url && strncmp(text, "redis://", strlen("redis://")) == 0 &&
                   !strpbrk(text, "?#") &&
                   curl_url_set(url, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK &&
                   curl_url_get(url, CURLUPART_HOST, &self->host, 0) == CURLUE_OK &&
                   curl_url_get(url, CURLUPART_PATH, &self->path, 0) == CURLUE_OK &&
                   !self->path[1 + strspn(self->path + 1, "0123456789")];
    if (is_good && curl_url_get(url, CURLUPART_PORT, &self->port, 0) == CURLUE_NO_PORT) {
        curl_url_set(url, CURLUPART_PORT, "6379", 0);
        curl_url_get(url, CURLUPART_PORT, &self->port, 0);
    }
    if (is_good) {
        curl_url_get(url, CURLUPART_USER, &self->user, CURLU_URLDECODE);
        curl_url_get(url, CURLUPART_PASSWORD, &self->password, CURLU_URLDECODE);
    }
    if (is_good && *self->host == '[') {
        size_t size = strlen(self->host) - strlen("[]");
        memmove(self->host, self->host + 1, size);
        self->host[size] = '\0';
    }
    curl_url_cleanup(url);
    return is_good && self->port;
}

static e2b_status configure(redis *self, const char *url, e2b_error *error) {
    if (!read_url(self, url)) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                         "--state takes redis://[USER@]HOST[:PORT][/DATABASE]");
    }
    int outcome = look_up(self, NULL);
    take_address(self, outcome);
    return loop_check(outcome, "find the host of --state", error);
}

e2b_status mcp_redis_store_open(const char *url, event_loop *loop, mcp_store **store,
                                e2b_error *error) {
    redis *self = calloc(1, sizeof *self);
    if (!self) {
        return E2B__FAIL_MEMORY(error);
    }
    self->store = (mcp_store){send_request, close_store};
    self->loop = loop;
    e2b_status status = configure(self, url, error);
    if (status == E2B_OK) {
        *store = &self->store;
    } else {
        free_store(self);
    }
    return status;
}
