#include "http/easy.h"

#include "base/ascii.h"
#include "base/fail.h"
#include "http/option.h"
#include "http/trust.h"

#include <string.h>

/* From 128 KiB, glibc maps a block at 16 bytes past a page's start. On some AMD processors the
 * kernel copies a file's pages to such an address several times more slowly. A multiple of
 * 16 KiB fills every HTTP/2 frame and TLS record. */
enum {
    BULK_BUFFER_SIZE = 112 * 1024,
    SMALLEST_UPLOAD_BUFFER = 16 * 1024
};

/* Over HTTP/2 the server's window, often 1 MiB, is all that can go in a round trip. From this size
 * a connection of its own, where only TCP's window holds, is worth its handshakes. */
enum {
    LARGE_BODY = 4 << 20
};

bool e2b__transfer_is_tls(const e2b__transfer *transfer) {
    return e2b__caseless_begins_with(transfer->url, "https:");
}

bool e2b__transfer_offers_http2(const e2b__transfer *transfer) {
    return !transfer->http1 && e2b__transfer_is_tls(transfer) &&
           e2b__body_size(&transfer->body) < LARGE_BODY;
}

static size_t answer_write(e2b__transfer *transfer, e2b_flow flow, size_t size) {
    transfer->was_paused = transfer->was_paused || flow == E2B_PAUSE;
    return flow == E2B_CONTINUE ? size : flow == E2B_PAUSE ? CURL_WRITEFUNC_PAUSE : size + 1;
}

static size_t on_header(char *line, size_t unit, size_t count, void *context) {
    e2b__transfer *transfer = context;
    return answer_write(transfer, transfer->events->header(transfer, line, unit * count),
                        unit * count);
}

static size_t on_data(char *data, size_t unit, size_t count, void *context) {
    e2b__transfer *transfer = context;
    return answer_write(transfer, transfer->events->data(transfer, data, unit * count),
                        unit * count);
}

static size_t on_read(char *buffer, size_t unit, size_t count, void *context) {
    e2b__transfer *transfer = context;
    size_t size = 0;
    transfer->transport->reads++;
    e2b_flow flow = transfer->events->read(transfer, buffer, unit * count, &size);
    transfer->was_paused = transfer->was_paused || flow == E2B_PAUSE;
    return flow == E2B_CONTINUE ? size
           : flow == E2B_PAUSE  ? CURL_READFUNC_PAUSE
                                : CURL_READFUNC_ABORT;
}

static curl_socket_t on_open_socket(void *loop, curlsocktype purpose,
                                    struct curl_sockaddr *address) {
    (void)purpose;
    return e2b__loop_open_socket(loop, address->family, address->socktype, address->protocol);
}

static int on_close_socket(void *loop, curl_socket_t socket) {
    e2b__loop_close_socket(loop, socket);
    return 0;
}

static CURLcode set_connection(CURL *easy, const e2b__transfer *transfer,
                               const e2b__settings *settings) {
    E2B__TRY_SET(easy, CURLOPT_NOSIGNAL, 1L);
    E2B__TRY_SET(easy, CURLOPT_OPENSOCKETFUNCTION, on_open_socket);
    E2B__TRY_SET(easy, CURLOPT_OPENSOCKETDATA, transfer->transport->loop);
    E2B__TRY_SET(easy, CURLOPT_CLOSESOCKETFUNCTION, on_close_socket);
    E2B__TRY_SET(easy, CURLOPT_CLOSESOCKETDATA, transfer->transport->loop);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    /* Or else stopping a transfer would wait for its name look-up to end. */
    E2B__TRY_SET(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
    E2B__TRY_SET(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    E2B__TRY_SET(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    if (settings->proxy) {
        E2B__TRY_SET(easy, CURLOPT_PROXY, settings->proxy);
    }
    if (settings->no_proxy) {
        E2B__TRY_SET(easy, CURLOPT_NOPROXY, settings->no_proxy);
    }
    if (e2b__transfer_offers_http2(transfer)) {
        E2B__TRY_SET(easy, CURLOPT_PIPEWAIT, 1L);
    } else {
        E2B__TRY_SET(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    }
    return e2b__trust(easy, settings->ca_file, settings->ca_directory);
}

static CURLcode set_body(CURL *easy, e2b__transfer *transfer) {
    bool is_get = strcmp(transfer->method, "GET") == 0;
    if (!is_get && strcmp(transfer->method, "POST") != 0) {
        E2B__TRY_SET(easy, CURLOPT_CUSTOMREQUEST, transfer->method);
    }
    if (!transfer->body.first && (is_get || strcmp(transfer->method, "DELETE") == 0)) {
        return CURLE_OK;
    }
    e2b_bytes whole = e2b__body_in_memory(&transfer->body);
    transfer->body_size = e2b__body_size(&transfer->body);
    E2B__TRY_SET(easy, CURLOPT_POST, 1L);
    E2B__TRY_SET(easy, CURLOPT_POSTFIELDSIZE_LARGE,
                 transfer->body.gzip ? -1 : (curl_off_t)transfer->body_size);
    if (whole.data && !transfer->is_bulk) {
        E2B__TRY_SET(easy, CURLOPT_POSTFIELDS, whole.data);
        /* A stream holds this buffer for as long as it lives. */
        E2B__TRY_SET(easy, CURLOPT_UPLOAD_BUFFERSIZE, (long)SMALLEST_UPLOAD_BUFFER);
        return CURLE_OK;
    }
    E2B__TRY_SET(easy, CURLOPT_READFUNCTION, on_read);
    E2B__TRY_SET(easy, CURLOPT_READDATA, transfer);
    E2B__TRY_SET(easy, CURLOPT_UPLOAD_BUFFERSIZE, (long)BULK_BUFFER_SIZE);
    return CURLE_OK;
}

CURLcode e2b__easy_configure(e2b__transfer *transfer, const e2b__settings *settings) {
    CURL *easy = transfer->easy;
    E2B__TRY_SET(easy, CURLOPT_PRIVATE, transfer);
    E2B__TRY_SET(easy, CURLOPT_ERRORBUFFER, transfer->detail);
    E2B__TRY_SET(easy, CURLOPT_URL, transfer->url);
    E2B__TRY_SET(easy, CURLOPT_PATH_AS_IS, 1L);
    E2B__TRY_SET(easy, CURLOPT_HTTPHEADER, transfer->headers.first);
    /* This turns decoding on. Whether gzip is offered is up to the headers. */
    E2B__TRY_SET(easy, CURLOPT_ACCEPT_ENCODING, "gzip");
    E2B__TRY_SET(easy, CURLOPT_HEADERFUNCTION, on_header);
    E2B__TRY_SET(easy, CURLOPT_HEADERDATA, transfer);
    E2B__TRY_SET(easy, CURLOPT_WRITEFUNCTION, on_data);
    E2B__TRY_SET(easy, CURLOPT_WRITEDATA, transfer);
    if (transfer->is_bulk) {
        E2B__TRY_SET(easy, CURLOPT_BUFFERSIZE, (long)BULK_BUFFER_SIZE);
    }
    CURLcode code = set_connection(easy, transfer, settings);
    return code == CURLE_OK ? set_body(easy, transfer) : code;
}

int64_t e2b__transfer_reply_size(const e2b__transfer *transfer) {
    curl_off_t size = -1;
    curl_easy_getinfo(transfer->easy, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &size);
    return size;
}

static bool is_hopeless(CURLcode code) {
    switch (code) {
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_URL_MALFORMAT:
    case CURLE_NOT_BUILT_IN:
    case CURLE_BAD_FUNCTION_ARGUMENT:
        return true;
    default:
        return false;
    }
}

/* Before version 8.6, libcurl reports it as a lack of memory. */
static bool is_oversized_header(const e2b__transfer *transfer, CURLcode code) {
    const int too_large = 100; /* CURLE_TOO_LARGE, which older headers lack. */
    return transfer->sent && (code == CURLE_OUT_OF_MEMORY || (int)code == too_large);
}

e2b_status e2b__easy_explain(e2b__transfer *transfer, CURLcode code, e2b_error *error) {
    /* A complaint about the proxy may quote its URL, password and all. */
    bool has_detail = transfer->detail[0] && !strchr(transfer->detail, '@');
    const char *detail = has_detail ? transfer->detail : curl_easy_strerror(code);
    transfer->hopeless = is_hopeless(code);
    if (is_oversized_header(transfer, code)) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT,
                         "a header from %s is over the limit of %d bytes, or memory ran out",
                         transfer->origin, CURL_MAX_HTTP_HEADER);
    }
    switch (code) {
    case CURLE_OUT_OF_MEMORY:
        return E2B__FAIL_MEMORY(error);
    case CURLE_UNSUPPORTED_PROTOCOL: /* Ours is always HTTP, so it is the reply that was not. */
    case CURLE_BAD_CONTENT_ENCODING:
    case CURLE_WEIRD_SERVER_REPLY:
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "malformed reply from %s: %s",
                         transfer->origin, detail);
    case CURLE_ABORTED_BY_CALLBACK:
        return E2B__FAIL(error, E2B_ERROR_NETWORK, "%s closed the connection without a reply",
                         transfer->origin);
    default:
        return E2B__FAIL(error, E2B_ERROR_NETWORK,
                         transfer->sent ? "the connection to %s broke: %s" : "cannot reach %s: %s",
                         transfer->origin, detail);
    }
}
