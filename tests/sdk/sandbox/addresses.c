/* Hosts and signed URLs. */
#include "scene.h"

static void check_fetch(const char *url, const char *upload, long status, const char *words) {
    http_reply reply = http_fetch(url, upload);
    CHECK(reply.status == status);
    CHECK_HAS(reply.body, words);
    free(reply.body);
}

TEST(signed_urls_move_a_file_without_a_token) {
    scene test = scene_open();
    char *up, *down;
    e2b_signed_url_options options = {.user = "root"};
    SUCCEEDS(&test, e2b_sandbox_upload_url(test.sandbox, AWKWARD, &options, &up, &test.error));
    SUCCEEDS(&test, e2b_sandbox_download_url(test.sandbox, AWKWARD, &options, &down, &test.error));
    CHECK(!strstr(down, e2b_sandbox_get_access(test.sandbox)->access_token));
    check_fetch(up, "by hand", 200, "/root/");
    check_fetch(down, NULL, 200, "by hand");
    e2b_free(up);
    e2b_free(down);

    SUCCEEDS(&test, e2b_sandbox_upload_url(test.sandbox, NULL, NULL, &up, &test.error));
    check_fetch(up, "named by its part", 200, "sent.txt");
    CHECK_PRINTS(&test, "cat sent.txt", "named by its part");
    e2b_free(up);
    scene_close(&test);
}

TEST(a_signed_url_expires) {
    scene test = scene_open_with(NULL, &(e2b_sandbox_options){.timeout = E2B_SOME(3600)});
    open_gate(&test);
    char *url;
    e2b_signed_url_options options = {.lifetime_seconds = 1800};
    SUCCEEDS(&test, e2b_sandbox_download_url(test.sandbox, "gate", &options, &url, &test.error));
    check_fetch(url, NULL, 200, "open");
    mock_send("POST", "clock", JSON({"advance" : 1802}));
    check_fetch(url, NULL, 401, "expired");
    e2b_free(url);
    options.lifetime_seconds = -1;
    CHECK_STATUS(e2b_sandbox_upload_url(test.sandbox, "a", &options, &url, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_sandbox_download_url(test.sandbox, NULL, NULL, &url, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK(url == NULL);
    scene_close(&test);
}

TEST(a_signature_serves_in_a_url_of_ones_own) {
    scene test = scene_open();
    open_gate(&test);
    e2b_signature *signature;
    e2b_signed_url_options options = {.lifetime_seconds = 36000};
    SUCCEEDS(&test, e2b_sandbox_sign(test.sandbox, "gate", E2B_SIGNED_READ, &options, &signature,
                                     &test.error));
    char url[512];
    int size = snprintf(url, sizeof url, "%s/files?path=gate&signature_expiration=%lld&signature=",
                        e2b_client_get_options(test.client)->sandbox_url,
                        (long long)signature->expires_at);
    for (const char *at = signature->text; *at; at++) {
        size += snprintf(url + size, sizeof url - (size_t)size, "%%%02X", *at);
    }
    check_fetch(url, NULL, 200, "open");
    check_fetch(url, "no write", 401, "signature");
    e2b_free(signature);
    FAILS(&test,
          e2b_sandbox_sign(test.sandbox, NULL, E2B_SIGNED_READ, NULL, &signature, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "path");
    scene_close(&test);
}

TEST(a_port_has_a_host_and_a_url) {
    scene test = scene_open();
    char expected[128], *host, *url;
    snprintf(expected, sizeof expected, "http://3000-%s.%s", e2b_sandbox_id(test.sandbox),
             e2b_sandbox_get_access(test.sandbox)->domain);
    SUCCEEDS(&test, e2b_sandbox_host(test.sandbox, 3000, &host, &test.error));
    SUCCEEDS(&test, e2b_sandbox_url(test.sandbox, 3000, &url, &test.error));
    CHECK_TEXT(url, expected);
    CHECK_TEXT(host, expected + strlen("http://"));
    e2b_free(host);
    e2b_free(url);
    CHECK_STATUS(e2b_sandbox_host(test.sandbox, 0, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_sandbox_url(test.sandbox, 65536, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    CHECK(mock_count_requests("*") == 0);
    scene_close(&test);
}
