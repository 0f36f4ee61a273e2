/* What all operations have in common.
 *
 * The blocking form, `e2b_group_name(client, request, &result, error)`, stores a result that the
 * caller releases with e2b_free, or NULL on failure. Pass NULL for a result that is not wanted.
 * While it waits, the client's other calls go on and their callbacks run.
 *
 * The `_async` form returns at once. If it returns E2B_OK, `done` runs exactly once, later, from
 * e2b_client_process or e2b_client_free. It owns the result, which is NULL on failure, and borrows
 * the error. If the function fails, `done` never runs. Both `done` and `call` may be NULL.
 *
 * A request is copied before either form returns, and NULL stands for a zeroed one. A callback may
 * start, cancel and resume calls, and free anything, but a blocking call from it fails with
 * E2B_ERROR_MISUSE. */
#ifndef E2B_CALL_H
#define E2B_CALL_H

#include <e2b/client.h>

E2B_BEGIN_DECLS

/* A call in flight. The handle is valid until its `done` callback returns. */
typedef struct e2b_call e2b_call;

typedef struct e2b_call_options {
    /* Limit on the whole call, retries included, or E2B_NO_TIMEOUT. By default it is the client's
     * timeout, and there is none for streams and file transfers. It never reaches the server. */
    int64_t timeout_ms;
    /* Limit on silence, or E2B_NO_TIMEOUT. By default the client's timeout applies throughout a
     * file transfer, and to a stream until its reply begins. */
    int64_t idle_timeout_ms;
    /* In place of the client's max_reply_size. */
    size_t max_reply_size;
    /* Extra request headers. */
    e2b_string_map headers;
    /* Offer gzip to a sandbox or volume. It pays on a slow link and costs dearly on a fast one. */
    bool compress;
    /* Use HTTP/1.1. Ask for it if you pause: libcurl buffers up to 32 MB of an HTTP/2 stream. */
    bool http1;
    /* Told how many bytes of a file transfer have passed, and of how many, or -1. */
    void (*on_progress)(void *context, int64_t done, int64_t total);
    void *progress_context;
    /* Gzip files on their way to a sandbox, as they are read. It too pays only on a slow link. envd
     * takes it from 0.5.7, and the SDK sends an older one plain bytes. */
    bool compress_upload;
} e2b_call_options;

/* The way into a sandbox, from the reply that created, connected or described it. */
typedef struct e2b_sandbox_access {
    const char *id;
    const char *domain;
    const char *access_token;
    const char *traffic_token;
} e2b_sandbox_access;

/* The way into a volume, from the reply that created or described it. */
typedef struct e2b_volume_access {
    const char *domain;
    const char *token;
} e2b_volume_access;

/* What a streaming callback wants next. */
typedef enum e2b_flow {
    E2B_CONTINUE = 0,
    E2B_PAUSE, /* No more callbacks until e2b_call_resume. Not for blocking calls. */
    E2B_STOP,  /* From a producer: that was all. From a consumer: hang up, and succeed. */
    E2B_ABORT  /* Hang up, and fail with E2B_ERROR_CANCELLED. */
} e2b_flow;

/* Bytes to send. Set one of `bytes`, `fd` and `read`; with none, the body is empty. */
typedef struct e2b_source {
    e2b_bytes bytes;
    /* Read from its current position. A silent pipe holds up no other call. It stays yours. */
    e2b_optional_int32 fd;
    /* Stores up to `capacity` bytes and their count. To have nothing yet, return E2B_PAUSE. */
    e2b_flow (*read)(void *context, char *buffer, size_t capacity, size_t *size);
    void *context;
    /* How much `fd` or `read` will give. A regular file's is found out; unknown is sent chunked. */
    e2b_optional_int64 size;
} e2b_source;

/* One file of a multipart body. */
typedef struct e2b_part {
    const char *filename;
    e2b_source content;
} e2b_part;

typedef struct e2b_part_list {
    const e2b_part *items;
    size_t count;
} e2b_part_list;

/* Where received bytes go. With neither `fd` nor `write`, they become the result's body. */
typedef struct e2b_sink {
    /* Takes all of `data`, which is borrowed, whatever it returns. */
    e2b_flow (*write)(void *context, const char *data, size_t size);
    void *context;
    /* A full pipe holds up no other call, and a closed one is E2B_ERROR_SYSTEM. It stays yours. */
    e2b_optional_int32 fd;
} e2b_sink;

/* Gives a call up. No more of its events arrive, and its `done` runs soon after with
 * E2B_ERROR_CANCELLED. What the server has begun may go on, as `may_have_taken_effect` tells; what
 * the SDK can undo, it undoes in the background. NULL is ignored. */
E2B_API void e2b_call_cancel(e2b_call *call);

/* Undoes E2B_PAUSE. NULL is ignored. */
E2B_API void e2b_call_resume(e2b_call *call);

E2B_END_DECLS

#endif
