/* One request on one handle, with the options that make libcurl fastest. */
#include "floor.h"
#include "orders.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LARGEST_BODY_IN_MEMORY = 64 * 1024,
    BUFFER_SIZE = 112 * 1024,
    SMALLEST_UPLOAD_BUFFER = 16 * 1024
};

void request_set_body(request *self, const char *path) {
    self->is_post = true;
    self->body_fd = open(path, O_RDONLY);
    self->body_size = lseek(self->body_fd, 0, SEEK_END);
    if (self->body_size < 0) {
        die("cannot open the body");
    }
    if (self->body_size <= LARGEST_BODY_IN_MEMORY) {
        self->body = needed(malloc((size_t)self->body_size + 1));
        if (pread(self->body_fd, self->body, (size_t)self->body_size, 0) != self->body_size) {
            die("cannot read the body");
        }
    }
}

void requests_free(request *first) {
    for (request *next; first; first = next) {
        next = first->next;
        if (first->is_post) {
            close(first->body_fd);
        }
        curl_slist_free_all(first->headers);
        free(first->body);
        free(first->url);
        free(first);
    }
}

static size_t discard(char *data, size_t unit, size_t count, void *received) {
    (void)data;
    *(uint64_t *)received += unit * count;
    return unit * count;
}

static size_t read_body(char *buffer, size_t unit, size_t count, void *source) {
    ssize_t size = read(((request *)source)->body_fd, buffer, unit * count);
    return size >= 0 ? (size_t)size : CURL_READFUNC_ABORT;
}

CURL *handle_new(uint64_t *received) {
    CURL *easy = needed(curl_easy_init());
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_PIPEWAIT, 1L);
    curl_easy_setopt(easy, CURLOPT_CAINFO, getenv("SSL_CERT_FILE"));
    curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, received);
    curl_easy_setopt(easy, CURLOPT_READFUNCTION, read_body);
    curl_easy_setopt(easy, CURLOPT_UPLOAD_BUFFERSIZE, (long)SMALLEST_UPLOAD_BUFFER);
    return easy;
}

void handle_enlarge(CURL *easy) {
    curl_easy_setopt(easy, CURLOPT_BUFFERSIZE, (long)BUFFER_SIZE);
    curl_easy_setopt(easy, CURLOPT_UPLOAD_BUFFERSIZE, (long)BUFFER_SIZE);
}

void handle_aim(CURL *easy, request *target) {
    curl_easy_setopt(easy, CURLOPT_URL, target->url);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, target->headers);
    if (!target->is_post) {
        curl_easy_setopt(easy, CURLOPT_HTTPGET, 1L);
        return;
    }
    curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, target->body_size);
    curl_easy_setopt(easy, CURLOPT_POSTFIELDS, target->body);
    if (!target->body) {
        /* As ours does for a large body. It lasts, so no job may have a request after this. */
        curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
        curl_easy_setopt(easy, CURLOPT_READDATA, target);
        lseek(target->body_fd, 0, SEEK_SET);
    }
}

void handle_check(CURL *easy, CURLcode code) {
    long status = 0;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    if (code != CURLE_OK || status / 100 != 2) {
        die(code != CURLE_OK ? curl_easy_strerror(code) : "the server refused a request");
    }
}
