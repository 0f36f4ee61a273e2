/* The client: settings, connections, and the loop that drives calls. */
#ifndef E2B_CLIENT_H
#define E2B_CLIENT_H

#include <e2b/error.h>
#include <e2b/log.h>
#include <e2b/values.h>

E2B_BEGIN_DECLS

/* A client belongs to one thread at a time. Clients share nothing with each other. In a forked
 * child, every call on a client that the parent has used is E2B_ERROR_MISUSE; freeing it there is
 * harmless. */
typedef struct e2b_client e2b_client;

/* In place of a timeout: wait for ever. */
#define E2B_NO_TIMEOUT (-1)

/* An option beats its environment variable, which beats the default. Zero, NULL and "" are unset.
 */
typedef struct e2b_client_options {
    /* E2B_API_KEY. It is sent to the API and nowhere else. */
    const char *api_key;
    /* E2B_DOMAIN, "e2b.app" by default: the base of every host that is not given below. */
    const char *domain;
    /* E2B_API_URL. */
    const char *api_url;
    /* E2B_SANDBOX_URL: one address for envd and the code interpreter of every sandbox. */
    const char *sandbox_url;
    /* E2B_VOLUME_API_URL, or else api_url. */
    const char *volume_url;
    /* E2B_DEBUG=true: hosts that are not given above are on localhost. */
    e2b_optional_bool debug;
    /* E2B_HTTP_VERSION: "2" (the default, where the server offers it) or "1.1". */
    const char *http_version;
    /* E2B_RPC_CODEC: "proto" (the default) or "json". */
    const char *rpc_codec;

    /* In place of http_proxy, HTTPS_PROXY and ALL_PROXY. */
    const char *proxy;
    /* In place of NO_PROXY. "*" turns proxies off. */
    const char *no_proxy;
    /* CURL_CA_BUNDLE or SSL_CERT_FILE: trusted certificates in place of the system's. */
    const char *ca_file;
    /* SSL_CERT_DIR: the same, as a hashed directory. */
    const char *ca_directory;
    /* Put in front of the library's own User-Agent token, such as "my-app/1.2". */
    const char *user_agent;
    /* Extra headers for requests to the API. */
    e2b_string_map api_headers;

    /* The default behind e2b_call_options' timeouts: 60,000. */
    int64_t timeout_ms;
    /* Attempts after the first: 3. */
    e2b_optional_int32 max_retries;
    /* Deepest nesting of JSON: 128, and 1,000 at the most. */
    int32_t max_json_depth;
    /* Largest buffered reply, Connect frame or NDJSON line, in bytes: 64 MiB. */
    size_t max_reply_size;

    /* Told of each request, retry and outcome. */
    e2b_log_fn *on_log;
    void *log_context;
    /* Remember the sandboxes that the SDK makes, for e2b_sandbox_kill_tracked. Each one gets the
     * metadata key "e2b-c.client", by which it is found if the reply that named it is lost. */
    bool track_sandboxes;
    /* In place of the environment's, by name, for the variables that have no option above: that of
     * a further host's URL, or of a header that an operation's description says it needs. */
    e2b_string_map variables;
} e2b_client_options;

/* Makes a client, with the defaults if `options` is NULL. It connects to nothing yet, and needs no
 * key until a call does. Fails with E2B_ERROR_CONFIGURATION, naming the setting at fault. */
E2B_API e2b_status e2b_client_new(const e2b_client_options *options, e2b_client **client,
                                  e2b_error *error);

/* Cancels the calls in flight, runs their callbacks, and releases the client. From a callback, it
 * does so once the callback has returned. NULL is ignored.
 *
 * Kills of sandboxes are not cancelled, nor is the clean-up after a cancelled call. It waits for
 * them: up to ten seconds, unless an interrupt comes meanwhile. Where that must not block, drive
 * the client first until e2b_client_pending is 0. A handler or thread that may interrupt it must
 * have stopped doing so by the time this returns, so the safe way is to stop it first. */
E2B_API void e2b_client_free(e2b_client *client);

/* The options in force, with the environment and the defaults filled in. They belong to the client.
 * `sandbox_url` and `volume_url` are NULL where each sandbox's or volume's own domain decides, and
 * `rpc_codec` turns to "json" once a host has refused protobuf. */
E2B_API const e2b_client_options *e2b_client_get_options(const e2b_client *client);

/* Makes progress on every call and runs the callbacks that are due. If there is nothing to do, it
 * first waits up to `wait_ms` for something. A failed call is reported to its own callback, not
 * here. Fails with E2B_ERROR_MISUSE when called from a callback. */
E2B_API e2b_status e2b_client_process(e2b_client *client, int wait_ms, e2b_error *error);

/* How many calls have not completed yet, with the steps and clean-ups that the SDK adds. */
E2B_API size_t e2b_client_pending(const e2b_client *client);

/* For a loop of your own: wait until e2b_client_fd is readable or e2b_client_timeout milliseconds
 * have passed (-1 is no limit), then call e2b_client_process with a wait of 0. The descriptor never
 * changes; ask for the timeout before each wait.
 *
 * Only on Linux does it stand for the connections too. On macOS it tells of a wake alone, and on
 * Windows it is -1. There the timeout is kept short instead, unless the sockets are watched. */
E2B_API int e2b_client_fd(const e2b_client *client);
E2B_API int e2b_client_timeout(const e2b_client *client);

/* A descriptor, or on Windows a SOCKET. */
typedef intptr_t e2b_socket;

enum {
    E2B_SOCKET_READABLE = 1,
    E2B_SOCKET_WRITABLE = 2
};

/* `events` replace what the socket was watched for. With 0, stop watching it before you return,
 * since it may be closed next. This must call nothing on the client but e2b_client_wake. */
typedef void e2b_socket_watch_fn(void *context, e2b_socket socket, unsigned events);

/* In place of e2b_client_fd, on every system: tells `watch` of each socket to wait for, now and at
 * every change. When one is ready, or e2b_client_timeout milliseconds have passed, call
 * e2b_client_process with a wait of 0. Watch for states, as poll() does, and not for edges; never
 * read, write or close a socket. A wake makes one of them ready.
 *
 * The function before it is told to stop watching them all, as is the last by e2b_client_free.
 * `watch` may be NULL. */
E2B_API void e2b_client_watch_sockets(e2b_client *client, e2b_socket_watch_fn *watch,
                                      void *context);

/* Ends the current or next wait in e2b_client_process, and makes the descriptor readable. It is
 * safe from any thread and from a signal handler, for as long as the client is not freed. */
E2B_API void e2b_client_wake(e2b_client *client);

/* As e2b_client_wake, and as safe, but the blocking call in progress, or else the next, is also
 * cancelled. A kill of sandboxes leaves an interrupt from before it began for the next call, so a
 * program can always clean up. NULL is ignored. */
E2B_API void e2b_client_interrupt(e2b_client *client);
/* Whether an interrupt is waiting for a blocking call. It no longer is after this. */
E2B_API bool e2b_client_take_interrupt(e2b_client *client);

/* Gives each call that starts from now on, blocking or not, this long for all of its steps. It is
 * then cancelled, and fails with E2B_ERROR_TIMEOUT. 0, the default, adds no limit to the call's
 * own. Returns the value before, so that one call's timeout can be put back. */
E2B_API int64_t e2b_client_set_call_timeout(e2b_client *client, int64_t timeout_ms);

E2B_END_DECLS

#endif
