/* On a host that has neither volumes nor secrets. */
#include "scene.h"

#include <string.h>

#define CHECK_LACKS(feature, call) \
    CHECK((call) == E2B_ERROR_UNSUPPORTED && strstr(error.message, feature " are unsupported"))

TEST(each_call_says_what_the_host_lacks) {
    scene test = scene_open_with(
        "{\"profile\": \"partial\", \"missingOperations\":"
        " [\"sandboxes.*Snapshot*\", \"sandboxes.fork\", \"volume*\", \"secrets.*\"]}",
        NULL);
    e2b_client *client = test.client;
    e2b_error error;
    CHECK_LACKS("volumes", e2b_volume_create(client, "v", NULL, &error));
    CHECK_LACKS("volumes", e2b_volume_list(client, NULL, &error));
    CHECK_LACKS("volumes", e2b_volume_get_info(client, "v", NULL, &error));
    CHECK_LACKS("volumes", e2b_volume_delete(client, "v", &error));
    CHECK_LACKS("volumes", e2b_volume_file_exists(client, "v", "/", NULL, NULL, &error));
    CHECK_LACKS("secrets", e2b_secret_create(client, "s", "value", NULL, NULL, &error));
    CHECK_LACKS("secrets", e2b_secret_list(client, NULL, &error));
    CHECK_LACKS("secrets", e2b_secret_update(client, "s", "value", NULL, NULL, &error));
    CHECK_LACKS("secrets", e2b_secret_get_info(client, "s", NULL, &error));
    CHECK_LACKS("secrets", e2b_secret_delete(client, "s", &error));
    CHECK(mock_count_requests("volumeContent.*") == 0);
    scene_close_at_rest(&test);
}
