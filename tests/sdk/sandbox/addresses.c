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
