/* The mock's control routes, and plain HTTP to it. None of this drives a client. */
#ifndef E2B_TESTS_MOCK_H
#define E2B_TESTS_MOCK_H

#include <cJSON.h>

#include <stdbool.h>

/* JSON written in place. */
#define JSON(...) #__VA_ARGS__

typedef struct http_reply {
    long status;
    char *body; /* To be freed. */
} http_reply;

/* A GET, or with `upload` a multipart POST of that text as the file "sent.txt". */
http_reply http_fetch(const char *url, const char *upload);

/* Sends to a route under /_mock/. `body` may be NULL. */
void mock_send(const char *method, const char *route, const char *body);
void mock_fault(const char *fault);
void mock_configure(const char *settings);
/* The same, but skips the test if this machine cannot give them. */
void mock_need(const char *settings);
/* Moves the clock past the time by which the harsh mock's lists lag. */
void mock_let_lists_catch_up(void);
void mock_drop_streams(void);
/* Fails the test if any request so far broke the specs, and empties the log. */
void mock_forget_requests(void);

/* These take a glob of operations. */
int mock_count_requests(const char *operation);
int mock_count_streams(const char *operation);
void mock_await_streams(const char *operation, int count);
/* Whether the latest such request had a header, named in lower case, that begins with `value`. */
bool mock_saw_header(const char *operation, const char *name, const char *value);
/* The JSON body of the latest such request, for the caller to delete. */
cJSON *mock_latest_body(const char *operation);

/* The order of members does not count. */
#define CHECK_JSON(actual, expected) check_json(actual, expected, __FILE__, __LINE__)
void check_json(const cJSON *actual, const char *expected, const char *file, int line);

#endif
