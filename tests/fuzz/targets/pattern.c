/* A line that is a pattern for `until`, and then text, in which it is found however that is split.
 */
#include "fuzz.h"

#include "text/pattern.h"

void fuzz(e2b_bytes input) {
    e2b__arena arena = {0};
    e2b_bytes line = fuzz_take_line(&input);
    e2b__pattern pattern;
    e2b_error error = {0};
    e2b_status status = e2b__pattern_compile(
        &pattern, e2b__arena_copy(&arena, line.data, line.size), &arena, &error);
    fuzz_check_error(status, &error);
    if (status == E2B_OK) {
        e2b__pattern_search whole = {.pattern = &pattern}, split = whole;
        for (size_t i = 0; i < input.size; i++) {
            e2b__pattern_feed(&split, (e2b_bytes){input.data + i, 1});
        }
        REQUIRE(e2b__pattern_would_match(&whole, input) ==
                e2b__pattern_would_match(&split, (e2b_bytes){"", 0}));
    }
    e2b__arena_release(&arena);
}
