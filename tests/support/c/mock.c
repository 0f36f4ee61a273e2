#include "mock.h"

#include "harness.h"

#include <curl/curl.h>

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HTTP_CONFLICT = 409,
    PATIENCE_TURNS = 3000,
    TURN_MS = 10
};

static CURL *open_request(const char *url) {
    REQUIRE(strstr(url, "://127.0.0.1:") || strstr(url, ".localhost:"));
    CURL *request = curl_easy_init();
    REQUIRE(request);
    curl_easy_setopt(request, CURLOPT_URL, url);
    curl_easy_setopt(request, CURLOPT_NOPROXY, "*");
    /* For a mock that is behind TLS. */
    const char *authority = getenv("CURL_CA_BUNDLE");
    if (authority) {
        curl_easy_setopt(request, CURLOPT_CAINFO, authority);
    }
    return request;
}

static http_reply finish_request(CURL *request) {
    http_reply reply = {0};
    size_t size;
    FILE *body = open_memstream(&reply.body, &size);
    REQUIRE(body);
    curl_easy_setopt(request, CURLOPT_WRITEDATA, body);
    CHECK(curl_easy_perform(request) == CURLE_OK);
    curl_easy_getinfo(request, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_cleanup(request);
    REQUIRE(fclose(body) == 0);
    return reply;
}

http_reply http_fetch(const char *url, const char *upload) {
    CURL *request = open_request(url);
    curl_mime *form = upload ? curl_mime_init(request) : NULL;
    if (form) {
        curl_mimepart *part = curl_mime_addpart(form);
        curl_mime_name(part, "file");
        curl_mime_filename(part, "sent.txt");
        curl_mime_data(part, upload, CURL_ZERO_TERMINATED);
        curl_easy_setopt(request, CURLOPT_MIMEPOST, form);
    }
    http_reply reply = finish_request(request);
    curl_mime_free(form);
    return reply;
}

static http_reply ask(const char *method, const char *route, const char *body) {
    const char *origin = getenv("E2B_API_URL");
    const char *key = getenv("E2B_API_KEY");
    REQUIRE(origin && key);
    char text[256];
    snprintf(text, sizeof text, "%s/_mock/%s", origin, route);
    CURL *request = open_request(text);
    snprintf(text, sizeof text, "X-API-Key: %s", key);
    struct curl_slist *headers = curl_slist_append(NULL, text);
    curl_easy_setopt(request, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(request, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(request, CURLOPT_POSTFIELDS, body ? body : "");
    http_reply reply = finish_request(request);
    curl_slist_free_all(headers);
    return reply;
}

/* NULL if the reply is empty. */
static cJSON *control(const char *method, const char *route, const char *body) {
    http_reply reply = ask(method, route, body);
    CHECK_TEXT(reply.status < 300 ? "" : reply.body, "");
    cJSON *parsed = cJSON_Parse(reply.body);
    free(reply.body);
    return parsed;
}

void mock_send(const char *method, const char *route, const char *body) {
    cJSON_Delete(control(method, route, body));
}

void mock_fault(const char *fault) {
    mock_send("POST", "faults", fault);
}

void mock_configure(const char *settings) {
    mock_send("POST", "settings", settings);
}

void mock_need(const char *settings) {
    http_reply reply = ask("POST", "settings", settings);
    cJSON *parsed = cJSON_Parse(reply.body);
    const char *message = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(parsed, "message"));
    char reason[512];
    snprintf(reason, sizeof reason, "%s", message ? message : "");
    cJSON_Delete(parsed);
    free(reply.body);
    if (reply.status == HTTP_CONFLICT) {
        test_skip(reason);
    }
    CHECK_TEXT(reason, "");
}

void mock_let_lists_catch_up(void) {
    mock_send("POST", "clock", JSON({"advance" : 1}));
}

void mock_drop_streams(void) {
    mock_send("DELETE", "streams", NULL);
}

void mock_forget_requests(void) {
    cJSON *broken = control("GET", "requests?violations=true", NULL);
    char *text = cJSON_PrintUnformatted(broken);
    CHECK_TEXT(text, "[]");
    cJSON_free(text);
    cJSON_Delete(broken);
    mock_send("DELETE", "requests", NULL);
}

static cJSON *entries_of(const char *list, const char *operation) {
    char route[128];
    snprintf(route, sizeof route, "%s?operation=%s", list, operation);
    return control("GET", route, NULL);
}

static int count_entries(const char *list, const char *operation) {
    cJSON *entries = entries_of(list, operation);
    int count = cJSON_GetArraySize(entries);
    cJSON_Delete(entries);
    return count;
}

int mock_count_requests(const char *operation) {
    return count_entries("requests", operation);
}

int mock_count_streams(const char *operation) {
    return count_entries("streams", operation);
}

void mock_await_streams(const char *operation, int count) {
    for (int turn = 0; mock_count_streams(operation) != count; turn++) {
        REQUIRE(turn < PATIENCE_TURNS);
        poll(NULL, 0, TURN_MS);
    }
}

static cJSON *take_from_latest(const char *operation, const char *member) {
    cJSON *entries = entries_of("requests", operation);
    cJSON *latest = cJSON_GetArrayItem(entries, cJSON_GetArraySize(entries) - 1);
    CHECK(latest != NULL);
    cJSON *taken = cJSON_DetachItemFromObjectCaseSensitive(latest, member);
    cJSON_Delete(entries);
    return taken;
}

bool mock_saw_header(const char *operation, const char *name, const char *value) {
    cJSON *headers = take_from_latest(operation, "headers");
    const char *seen = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(headers, name));
    bool matches = seen && strncmp(seen, value, strlen(value)) == 0;
    cJSON_Delete(headers);
    return matches;
}

cJSON *mock_latest_body(const char *operation) {
    return take_from_latest(operation, "json");
}

void check_json(const cJSON *actual, const char *expected, const char *file, int line) {
    cJSON *wanted = cJSON_Parse(expected);
    char *text = cJSON_PrintUnformatted(actual);
    test_check_text(cJSON_Compare(actual, wanted, true) ? expected : text, expected, file, line);
    cJSON_free(text);
    cJSON_Delete(wanted);
}
