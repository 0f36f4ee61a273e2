/* The table that describes an operation, and the functions that generated bindings call. */
#ifndef E2B_CALL_OPERATION_H
#define E2B_CALL_OPERATION_H

#include "codec/schema.h"
#include "loop/timers.h"

#include <e2b/call.h>

typedef enum e2b_host_kind {
    E2B_HOST_API,
    E2B_HOST_SANDBOX,
    E2B_HOST_VOLUME,
    E2B_HOST_FOREIGN /* The request's access is a whole URL, and no credential of ours goes there.
                      */
} e2b_host_kind;

typedef struct e2b_host {
    e2b_host_kind kind;
    int port;
    bool takes_traffic_token;
    bool http1;
} e2b_host;

typedef enum e2b_location {
    E2B_IN_PATH,
    E2B_IN_QUERY,
    E2B_IN_HEADER,
    E2B_IN_RESPONSE
} e2b_location;

typedef enum e2b_encoding {
    E2B_ENCODING_PLAIN,          /* A list is joined with commas. */
    E2B_ENCODING_EXPLODED,       /* A list repeats the name. */
    E2B_ENCODING_FILTER,         /* A map, as a query inside the query. */
    E2B_ENCODING_PREFIXED,       /* A map, as a header for each key. */
    E2B_ENCODING_BASIC_USER,     /* A user name, as Basic authentication. */
    E2B_ENCODING_IDEMPOTENCY_KEY /* Made up for each call, unless it is given. */
} e2b_encoding;

typedef struct e2b_parameter {
    const char *name;
    const e2b_field *field; /* Of the request, or for a response header of the result. */
    e2b_location location;
    e2b_encoding encoding;
    /* Values that would turn the path into another operation's. Ends with NULL, or is NULL. */
    const char *const *reserved;
} e2b_parameter;

typedef enum e2b_format {
    E2B_FORMAT_NONE,
    E2B_FORMAT_JSON,
    E2B_FORMAT_TEXT,
    E2B_FORMAT_BYTES,
    E2B_FORMAT_MESSAGE, /* One protobuf message, in either of Connect's codecs. */
    E2B_FORMAT_FRAMES,  /* A stream of them. */
    E2B_FORMAT_LINES    /* A stream of JSON values. */
} e2b_format;

/* What travels in one direction. */
typedef struct e2b_payload {
    e2b_format format;
    const e2b_schema *schema;
    /* Of `body`, in the request or the result. Bytes to send are an e2b_source. */
    size_t offset;
    const struct ProtobufCMessageDescriptor *message;
} e2b_payload;

typedef struct e2b_paging {
    const e2b_field *position; /* Of the request: a cursor, or how many items to skip. */
    size_t next_offset;        /* In the result: the next cursor, or the list to count. */
} e2b_paging;

enum {
    E2B_OPERATION_HAS_EFFECT = 1 << 0,
    E2B_OPERATION_RESENDABLE = 1 << 1,
    E2B_OPERATION_ANONYMOUS = 1 << 2,
    E2B_OPERATION_MULTIPART_ONLY = 1 << 3
};

/* Any operation's `done`. Only its own `notify` calls it, after casting it back. */
typedef void (*e2b_any_callback)(void);

/* Every request begins with its e2b_call_options, and every result with its status. */
typedef struct e2b_operation {
    const char *id;
    const char *method;
    const char *path;
    const e2b_host *host;
    unsigned flags;
    const e2b_schema *request;
    const e2b_schema *result;
    const e2b_parameter *parameters;
    size_t parameter_count;
    e2b_payload sends;
    e2b_payload receives;
    /* In the request, or 0 where it has none. */
    size_t access_offset;
    size_t sink_offset;
    size_t parts_offset;
    const char *part_name;
    e2b_paging paging;
    void (*notify)(e2b_any_callback done, void *context, void *result, const e2b_error *error);
    e2b_flow (*deliver)(const void *request, const void *event);
    e2b_flow (*produce)(const void *request, void *message);
} e2b_operation;

/* Callbacks for a caller that works from the tables. They take the place of the request's own. */
typedef struct e2b_observer {
    void (*done)(void *context, void *result, const e2b_error *error);
    e2b_flow (*event)(void *context, const void *event);
    e2b_flow (*next_message)(void *context, void *message);
    void *context;
    /* The caller waits, so its bytes need no copy, and nobody can resume. */
    bool is_blocking;
} e2b_observer;

static inline bool e2b_is_rpc(const e2b_operation *operation) {
    return operation->sends.message != NULL;
}

static inline bool e2b_is_stream(const e2b_payload *payload) {
    return payload->format == E2B_FORMAT_FRAMES || payload->format == E2B_FORMAT_LINES;
}

/* For callers that keep time beside their calls. The timers fire as callbacks of the client. */
e2b_timers *e2b_client_timers(e2b_client *client);

/* `result` and `page` point to a pointer to the operation's result. */
e2b_status e2b_invoke(e2b_client *client, const e2b_operation *operation, const void *request,
                      void *result, e2b_error *error);
e2b_status e2b_invoke_async(e2b_client *client, const e2b_operation *operation, const void *request,
                            e2b_any_callback done, void *context, e2b_call **call,
                            e2b_error *error);
e2b_status e2b_invoke_observed(e2b_client *client, const e2b_operation *operation,
                               const void *request, const e2b_observer *observer, e2b_call **call,
                               e2b_error *error);
e2b_status e2b_invoke_next_page(e2b_client *client, const e2b_operation *operation,
                                const void *request, void *page, e2b_error *error);

#endif
