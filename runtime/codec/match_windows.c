/* Windows has no regex.h. What our own expressions cannot take is left for the server to judge. */
#include "codec/match.h"

#include "text/pattern.h"

bool e2b__match(const char *pattern, const char *text, bool *is_found) {
    e2b__arena arena = {0};
    e2b__pattern compiled;
    e2b_status status = e2b__pattern_compile(&compiled, pattern, &arena, NULL);
    e2b__pattern_search search = {.pattern = &compiled, .is_one_line = true};
    *is_found =
        status != E2B_OK || e2b__pattern_would_match(&search, (e2b_bytes){text, strlen(text)});
    e2b__arena_release(&arena);
    return status != E2B_ERROR_NO_MEMORY;
}
