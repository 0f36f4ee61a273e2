/* A path on a line, then an ignore file. Pruning a folder must never hide what a rule brings back,
 * nor the filter of byte pairs turn away a path that its rule covers. */
#include "fuzz.h"

#include "sdk/tree/ignore.h"
#include "sdk/tree/wildcard.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static e2b_status read_rules(e2b__ignore *ignore, e2b_bytes saved, e2b_error *error) {
    int file = memfd_create("ignore", 0);
    REQUIRE(file >= 0 && write(file, saved.data, saved.size) == (ssize_t)saved.size);
    char name[sizeof "/proc/self/fd/2147483647"];
    snprintf(name, sizeof name, "/proc/self/fd/%d", file);
    e2b_status status = e2b__ignore_add_file(ignore, AT_FDCWD, name, error);
    close(file);
    return status;
}

static void check_path(const e2b__ignore *ignore, char *path) {
    e2b__byte_pairs pairs = e2b__path_pairs(path);
    for (const e2b__ignore_rule *rule = ignore->latest; rule; rule = rule->earlier) {
        REQUIRE(e2b__pairs_include(&pairs, &rule->pairs) ||
                !e2b__wildcard_covers(rule->pattern, path));
    }
    bool is_ignored = e2b__ignore_matches(ignore, path);
    REQUIRE(is_ignored || !e2b__ignore_prunes(ignore, path));
    for (char *slash; (slash = strrchr(path, '/'));) {
        *slash = '\0';
        REQUIRE(is_ignored || !e2b__ignore_prunes(ignore, path));
    }
    REQUIRE(!e2b__ignore_matches(ignore, ""));
}

void fuzz(e2b_bytes input) {
    e2b__arena arena = {0};
    e2b__ignore ignore = {.arena = &arena};
    e2b_bytes line = fuzz_take_line(&input);
    e2b_error error;
    fuzz_check_error(read_rules(&ignore, input, &error), &error);
    e2b__buffer path = {0};
    if (e2b__path_clean(&path, e2b__arena_copy(&arena, line.data, line.size)) && path.size > 0) {
        check_path(&ignore, path.data);
    }
    e2b__buffer_release(&path);
    e2b__arena_release(&arena);
}
