#include "written.h"

#include <string.h>

TEST(a_nul_follows_the_contents_at_every_size) {
    e2b__buffer buffer = {0};
    CHECK_TEXT(e2b__buffer_text(&buffer), "");
    for (size_t size = 1; size < 1100; size++) {
        e2b__buffer_add_char(&buffer, 'x');
        CHECK(buffer.size == size && strlen(e2b__buffer_text(&buffer)) == size);
    }
    e2b__buffer_release(&buffer);
}

TEST(either_end_can_be_cut) {
    e2b__buffer buffer = {0};
    e2b__buffer_truncate(&buffer, 0);
    e2b__buffer_consume(&buffer, 0);
    e2b__buffer_format(&buffer, "%1000s%d-%s", "", 42, "tail");
    e2b__buffer_consume(&buffer, 1000);
    e2b__buffer_truncate(&buffer, 4);
    e2b__buffer_truncate(&buffer, 99);
    CHECK_WRITTEN(&buffer, "42-t");
}

TEST(a_failure_lasts_until_the_release) {
    e2b__buffer buffer = {0};
    e2b__buffer_add_text(&buffer, "before");
    CHECK(!e2b__buffer_extend(&buffer, SIZE_MAX));
    e2b__buffer_add_text(&buffer, "after");
    e2b__buffer_format(&buffer, "%d", 1);
    CHECK(buffer.failed);
    CHECK_WRITTEN(&buffer, "before");
    CHECK(!buffer.failed);
}
