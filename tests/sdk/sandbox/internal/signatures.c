/* The signatures of URLs, against fixed vectors. */
#include "scene.h"

#include "call/client.h"
#include "sdk/sandbox/handle.h"

/* They were computed by E2B's own SDK. No public function takes a fixed expiry. */
TEST(the_signature_vectors_match) {
    static const struct {
        const char *path, *action, *user;
        int64_t expiry;
        const char *signature;
    } vectors[] = {
        {"/home/user/a.txt", "read", NULL, 0, "v1_byj2OB/vujgbES/1KAKCaR27E+9eOrB6PzeTnIL8L6M"},
        {"/home/user/a.txt", "write", "user", 1700003600,
         "v1_Msq+LK3IEwkrLIGLCqN65Sa1flgXzhzIpBo/STUA/rk"},
        {"/tmp/é b+c.txt", "read", "root", 1700000060,
         "v1_+1qYnYCyn+5Sg9f9PIhrLMrTh+I7gBP31ZhsktXVcSU"},
    };
    for (size_t i = 0; i < COUNT(vectors); i++) {
        e2b__buffer text = {0};
        e2b__signature_write(&text, vectors[i].path, vectors[i].action, vectors[i].user, "tok123",
                             vectors[i].expiry);
        CHECK_TEXT(text.data, vectors[i].signature);
        e2b__buffer_release(&text);
    }
}

/* It sends nothing, so the client may have E2B's own hosts. */
TEST(a_signed_url_names_its_sandbox_where_calls_would_use_the_shared_host) {
    scene test = scene_open();
    e2b_client client = *test.client;
    client.settings.sandbox_url = NULL;
    e2b_sandbox sandbox = {
        .client = &client, .access = {"i1", "e2b.app", "tok123", ""}, .envd_version = "0.6.13"};
    char *url;
    SUCCEEDS(&test,
             e2b_sandbox_download_url(&sandbox, "/home/user/a.txt", NULL, &url, &test.error));
    CHECK_TEXT(url, "https://49983-i1.e2b.app/files?path=%2Fhome%2Fuser%2Fa.txt"
                    "&signature=v1_byj2OB%2FvujgbES%2F1KAKCaR27E%2B9eOrB6PzeTnIL8L6M");
    e2b_free(url);
    scene_close(&test);
}
