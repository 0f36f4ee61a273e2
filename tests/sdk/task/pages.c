/* Every list turns its pages the same way. */
#include "scene.h"

#define CIRCLE "names itself, or an earlier one"

static void stage_tokens(const char *tokens) {
    mock_send("DELETE", "faults", NULL);
    for (; *tokens; tokens++) {
        char fault[256];
        snprintf(fault, sizeof fault,
                 "{\"action\": \"reply\", \"status\": 200, \"body\": [], \"headers\": "
                 "{\"X-Next-Token\": \"%c\"}}",
                 *tokens);
        mock_fault(fault);
    }
}

TEST(pages_that_go_in_a_circle_are_one_error) {
    static const char *const circles[] = {"aa", "aba", "abcb"};
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(circles); i++) {
        stage_tokens(circles[i]);
        FAILS(&test, e2b_sandbox_list(test.client, NULL, NULL, &test.error), E2B_ERROR_MALFORMED,
              CIRCLE);
        stage_tokens(circles[i]);
        FAILS(&test, e2b_secret_list(test.client, NULL, &test.error), E2B_ERROR_MALFORMED, CIRCLE);
        stage_tokens(circles[i]);
        e2b_templates_list_result *page = NULL;
        size_t pages = 0;
        while (e2b_templates_list_next_page(test.client, NULL, &page, &test.error) == E2B_OK &&
               page) {
            pages++;
        }
        CHECK_ERROR(test.error, E2B_ERROR_MALFORMED, CIRCLE);
        CHECK(pages == strlen(circles[i]) - 1);
    }
    scene_close_at_rest(&test);
}

TEST(a_page_from_the_plain_function_can_be_followed) {
    scene test = scene_open();
    e2b_templates_list_result *page;
    stage_tokens("ab");
    SUCCEEDS(&test, e2b_templates_list(test.client, NULL, &page, &test.error));
    SUCCEEDS(&test, e2b_templates_list_next_page(test.client, NULL, &page, &test.error));
    CHECK_TEXT(page->next_token, "b");
    e2b_free(page);
    scene_close_at_rest(&test);
}
