#include "base/arena.h"

#include "harness.h"

#include <stdalign.h>
#include <string.h>

TEST(allocations_are_aligned_and_do_not_overlap) {
    e2b__arena arena = {0};
    unsigned char *pieces[100];
    for (size_t i = 0; i < COUNT(pieces); i++) {
        pieces[i] = e2b__arena_alloc(&arena, 1 + i * i * 37);
        REQUIRE(pieces[i]);
        CHECK((uintptr_t)pieces[i] % alignof(max_align_t) == 0);
        memset(pieces[i], (int)i, 1 + i * i * 37);
    }
    for (size_t i = 0; i < COUNT(pieces); i++) {
        CHECK(pieces[i][0] == i && pieces[i][i * i * 37] == i);
    }
    e2b__arena_release(&arena);
}

TEST(impossible_sizes_fail_and_nothing_is_not_null) {
    e2b__arena arena = {0};
    CHECK(!e2b__arena_alloc(&arena, SIZE_MAX));
    CHECK(!e2b__arena_array(&arena, SIZE_MAX / 2 + 2, 2));
    CHECK(!e2b__arena_copy(&arena, "", SIZE_MAX));
    CHECK(!e2b__owner_new(SIZE_MAX));
    CHECK(e2b__arena_array(&arena, 0, 8));
    CHECK_TEXT(e2b__arena_copy(&arena, NULL, 0), "");
    e2b__arena_release(&arena);
}

TEST(a_reset_keeps_a_modest_block_and_arrays_in_it_are_zeroed) {
    e2b__arena arena = {0};
    const char *used = e2b__arena_text(&arena, "leftover");
    e2b__arena_reset(&arena);
    const char *again = e2b__arena_array(&arena, 8, 1);
    REQUIRE(again);
    CHECK(again == used);
    CHECK(memcmp(again, (char[8]){0}, 8) == 0);

    CHECK(e2b__arena_alloc(&arena, 1 << 20));
    e2b__arena_reset(&arena);
    CHECK(!arena.newest);
}

TEST(taking_a_buffer_releases_it_even_if_it_failed) {
    e2b__arena arena = {0};
    e2b__buffer buffer = {0};
    e2b__buffer_add_text(&buffer, "kept");
    CHECK_TEXT(e2b__arena_take(&arena, &buffer), "kept");
    e2b__buffer_add_text(&buffer, "half");
    buffer.failed = true;
    CHECK(!e2b__arena_take(&arena, &buffer));
    CHECK(!buffer.data && !buffer.failed);
    e2b__arena_release(&arena);
}

/* The leak checker sees whether one e2b_free is enough. */
TEST(an_owner_holds_its_arena_and_those_that_it_adopts) {
    int64_t *owner = e2b__owner_new(sizeof *owner);
    int64_t *other = e2b__owner_new(sizeof *other);
    REQUIRE(owner && other);
    CHECK(*owner == 0 && !*e2b__owner_note(owner));
    CHECK(e2b__arena_alloc(e2b__owner_arena(other), 1 << 20));
    const char *text = e2b__arena_text(e2b__owner_arena(other), "adopted");
    e2b__owner_adopt(owner, other);
    CHECK(e2b__arena_array(e2b__owner_arena(owner), 1 << 20, 1));
    CHECK_TEXT(text, "adopted");
    e2b_free(owner);
    e2b_free(NULL);
}
