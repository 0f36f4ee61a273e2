/* The table that describes an operation, and the functions that generated bindings call. */
#ifndef E2B_CALL_OPERATION_H
#define E2B_CALL_OPERATION_H

#include "call/call.h"
#include "codec/schema.h"

typedef enum e2b__host_kind {
    E2B__HOST_API,
    E2B__HOST_SANDBOX,
    E2B__HOST_VOLUME,
    E2B__HOST_FOREIGN /* The request's access is a whole URL, and no credential of ours goes there.
                       */
} e2b__host_kind;

/* Where a secret is sent, and the text that goes before it there. */
typedef struct e2b__header {
    const char *name;
    const char *prefix;
} e2b__header;

/* What a security scheme needs beside the host's own key or token. */
typedef struct e2b__credential {
    e2b__header header;
    const char *variable;
} e2b__credential;

typedef struct e2b__host {
    e2b__host_kind kind;
    int port;
    bool takes_traffic_token;
    bool http1;
    /* For an API that is not at the API's own URL. `url` may have "{domain}" in it. */
    const char *url;
    const char *url_variable;
    e2b__header own_header; /* Of its key or token. Zero for the usual one of its kind. */
} e2b__host;

typedef enum e2b__location {
    E2B__IN_PATH,
    E2B__IN_QUERY,
    E2B__IN_HEADER,
    E2B__IN_RESPONSE
} e2b__location;

typedef enum e2b__encoding {
    E2B__ENCODING_PLAIN,          /* A list is joined with commas. */
    E2B__ENCODING_EXPLODED,       /* A list repeats the name. */
    E2B__ENCODING_FILTER,         /* A map, as a query inside the query. */
    E2B__ENCODING_PREFIXED,       /* A map, as a header for each key. */
    E2B__ENCODING_BASIC_USER,     /* A user name, as Basic authentication. */
    E2B__ENCODING_IDEMPOTENCY_KEY /* Made up for each call, unless it is given. */
} e2b__encoding;

typedef struct e2b__parameter {
    const char *name;
    const e2b__field *field; /* Of the request, or for a response header of the result. */
    e2b__location location;
    e2b__encoding encoding;
    /* Values that would turn the path into another operation's. Ends with NULL, or is NULL. */
    const char *const *reserved;
} e2b__parameter;

typedef enum e2b__format {
    E2B__FORMAT_NONE,
    E2B__FORMAT_JSON,
    E2B__FORMAT_TEXT,
    E2B__FORMAT_BYTES,
    E2B__FORMAT_MESSAGE, /* One protobuf message, in either of Connect's codecs. */
    E2B__FORMAT_FRAMES,  /* A stream of them. */
    E2B__FORMAT_LINES    /* A stream of JSON values. */
} e2b__format;

/* What travels in one direction. */
typedef struct e2b__payload {
    e2b__format format;
    const e2b__schema *schema;
    /* Of `body`, in the request or the result. Bytes to send are an e2b_source. */
    size_t offset;
    const struct ProtobufCMessageDescriptor *message;
} e2b__payload;

typedef struct e2b__paging {
    const e2b__field *position; /* Of the request: a cursor, or how many items to skip. */
    size_t next_offset;         /* In the result: the next cursor, or the list to count. */
} e2b__paging;

enum {
    E2B__OPERATION_HAS_EFFECT = 1 << 0,
    E2B__OPERATION_RESENDABLE = 1 << 1,
    E2B__OPERATION_ANONYMOUS = 1 << 2,
    E2B__OPERATION_MULTIPART_ONLY = 1 << 3
};

/* Any operation's `done`. Only its own `notify` calls it, after casting it back. */
typedef void (*e2b__any_callback)(void);

/* Every request begins with its e2b_call_options, and every result with its status. */
typedef struct e2b__operation {
    const char *id;
    const char *method;
    const char *path;
    const e2b__host *host;
    unsigned flags;
    const e2b__schema *request;
    const e2b__schema *result;
    const e2b__parameter *parameters;
    size_t parameter_count;
    const e2b__credential *credentials;
    size_t credential_count;
    e2b__payload sends;
    e2b__payload receives;
    /* In the request, or 0 where it has none. */
    size_t access_offset;
    size_t sink_offset;
    size_t parts_offset;
    const char *part_name;
    e2b__paging paging;
    void (*notify)(e2b__any_callback done, void *context, void *result, const e2b_error *error);
    e2b_flow (*deliver)(const void *request, const void *event);
    e2b_flow (*produce)(const void *request, void *message);
} e2b__operation;

/* Callbacks for a caller that works from the tables. They take the place of the request's own. */
typedef struct e2b__observer {
    void (*done)(void *context, void *result, const e2b_error *error);
    e2b_flow (*event)(void *context, const void *event);
    e2b_flow (*next_message)(void *context, void *message);
    void *context;
    /* The caller waits, so its bytes need no copy, and nobody can resume. */
    bool is_blocking;
    e2b__role role;
    /* If not 0: the limit on silence until the reply begins. */
    int64_t patience_ms;
} e2b__observer;

static inline bool e2b__is_rpc(const e2b__operation *operation) {
    return operation->sends.message != NULL;
}

static inline bool e2b__is_stream(const e2b__payload *payload) {
    return payload->format == E2B__FORMAT_FRAMES || payload->format == E2B__FORMAT_LINES;
}

/* `result` and `page` point to a pointer to the operation's result. */
e2b_status e2b__invoke(e2b_client *client, const e2b__operation *operation, const void *request,
                       void *result, e2b_error *error);
e2b_status e2b__invoke_async(e2b_client *client, const e2b__operation *operation,
                             const void *request, e2b__any_callback done, void *context,
                             e2b_call **call, e2b_error *error);
e2b_status e2b__invoke_observed(e2b_client *client, const e2b__operation *operation,
                                const void *request, const e2b__observer *observer, e2b_call **call,
                                e2b_error *error);
/* Allows an operation's call no further attempt. True if one is on its way, which then goes on. */
bool e2b__invoke_wind_down(e2b_call *call);
e2b_status e2b__invoke_next_page(e2b_client *client, const e2b__operation *operation,
                                 const void *request, void *page, e2b_error *error);

#endif
