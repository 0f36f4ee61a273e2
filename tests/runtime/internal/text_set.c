#include "harness.h"

#include "base/text_set.h"

TEST(a_text_is_kept_once_and_only_the_whole_of_it_removes_it) {
    static const char *const added[] = {"ab", "a", "ab", "b", "c"};
    static const char left[] = "ab\0b\0c";
    e2b__text_set set = {0};
    e2b__text_set_remove(&set, "a");
    for (size_t i = 0; i < COUNT(added); i++) {
        CHECK(e2b__text_set_add(&set, added[i]));
    }
    e2b__text_set_remove(&set, "a");
    e2b__text_set_remove(&set, "a");
    REQUIRE(set.count == 3 && set.texts.size == sizeof left);
    CHECK(memcmp(set.texts.data, left, sizeof left) == 0);
    e2b__text_set_release(&set);
}
