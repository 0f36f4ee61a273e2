/* The floor: bare libcurl, which repeats requests that it has been told and discards the replies.
 */
#ifndef BENCH_FLOOR_H
#define BENCH_FLOOR_H

#include <curl/curl.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct request {
    struct request *next;
    char *url;
    struct curl_slist *headers;
    /* A POST has a body: in memory if it is small, and otherwise in the file. */
    bool is_post;
    char *body;
    int body_fd;
    curl_off_t body_size;
} request;

/* Many transfers on one thread. */
typedef struct loop {
    CURLM *multi;
    int poll_fd;
    long timeout_ms;
    uint64_t answered;
    uint64_t ended;
    uint64_t received;
} loop;

void request_set_body(request *self, const char *path);
void requests_free(request *first);

/* A handle that adds the size of each reply to `*received`. */
CURL *handle_new(uint64_t *received);
void handle_enlarge(CURL *easy);
void handle_aim(CURL *easy, request *target);
void handle_check(CURL *easy, CURLcode code);

void loop_open(loop *self);
void loop_close(loop *self);
/* Starts `count` transfers, and returns once the server has begun to answer each. */
void loop_hold(loop *self, request *target, uint64_t count);
/* One transfer to its end, beside those that are held. */
void loop_perform(loop *self, CURL *easy);
/* Waits for the end of those that are held. */
void loop_finish(loop *self);

#endif
