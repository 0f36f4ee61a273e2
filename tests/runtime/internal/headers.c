#include "http/headers.h"

#include "harness.h"

/* In a Turkish locale, the C library does not take I for the capital of i. */
TEST(a_name_in_another_case_is_the_same_header) {
    e2b__arena arena = {0};
    e2b__headers headers = {.arena = &arena};
    REQUIRE(e2b__headers_add(&headers, "Idempotency-Key", "ours", NULL) == E2B_OK);
    CHECK(!e2b__headers_have(&headers, "idempotency"));
    CHECK(!e2b__headers_have(&headers, "idempotency-keys"));
    CHECK_STATUS(e2b__headers_replace(&headers, "idempotency-KEY", "theirs", NULL), E2B_OK);
    CHECK_TEXT(headers.first->data, "idempotency-KEY: theirs");
    CHECK(!headers.first->next);
    e2b__arena_release(&arena);
}
