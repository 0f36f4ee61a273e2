#include "sdk/tree/ignore.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "base/saved_text.h"

static e2b_status add_rule(e2b__ignore *ignore, const char *text, bool is_exception,
                           e2b_error *error) {
    e2b__buffer clean = {0};
    bool is_inside = e2b__path_clean(&clean, text);
    const char *path = e2b__arena_take(ignore->arena, &clean);
    if (!path) {
        return E2B__FAIL_MEMORY(error);
    }
    if (!is_inside || !*path) {
        return E2B_OK; /* It can match nothing. */
    }
    e2b__buffer compiled = {0};
    bool is_sound = e2b__wildcard_compile(&compiled, path);
    const char *pattern = e2b__arena_take(ignore->arena, &compiled);
    e2b__ignore_rule *rule = e2b__arena_alloc(ignore->arena, sizeof *rule);
    if (!pattern || !rule) {
        return E2B__FAIL_MEMORY(error);
    }
    if (!is_sound) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "the pattern %s has an unclosed [ or ends in \\", text);
    }
    *rule = (e2b__ignore_rule){ignore->latest, pattern, e2b__wildcard_pairs(pattern), is_exception};
    ignore->latest = rule;
    return E2B_OK;
}

static e2b_status add_line(e2b__ignore *ignore, char *line, e2b_error *error) {
    if (*line == '#') {
        return E2B_OK;
    }
    line = e2b__saved_text_trim(line);
    bool is_exception = *line == '!';
    return add_rule(ignore, e2b__saved_text_trim(line + is_exception), is_exception, error);
}

e2b_status e2b__ignore_add(e2b__ignore *ignore, e2b_string_list patterns, e2b_error *error) {
    for (size_t i = 0; i < patterns.count; i++) {
        if (!patterns.items || !patterns.items[i]) {
            return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "an ignore pattern is NULL");
        }
        char *line = e2b__arena_text(ignore->arena, patterns.items[i]);
        E2B__TRY(line ? add_line(ignore, line, error) : E2B__FAIL_MEMORY(error));
    }
    return E2B_OK;
}

static e2b_status add_lines(e2b__ignore *ignore, e2b_bytes saved, e2b_error *error) {
    char *rest;
    E2B__TRY(e2b__saved_text_decode(saved, ignore->arena, &rest, error));
    size_t number = 1;
    for (char *line; (line = e2b__saved_text_next_line(&rest)); number++) {
        e2b_status status = add_line(ignore, line, error);
        if (status != E2B_OK) {
            return E2B__FAIL(error, status, "line %zu: %s", number, error->message);
        }
    }
    return E2B_OK;
}

e2b_status e2b__ignore_add_file(e2b__ignore *ignore, int directory, const char *name,
                                e2b_error *error) {
    struct stat found;
    /* In a tree from elsewhere it may be a link to a terminal or a pipe, and never end. */
    if (fstatat(directory, name, &found, 0) == 0 && !S_ISREG(found.st_mode)) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "%s is not a regular file", name);
    }
    e2b__ignore_rule **earliest = &ignore->latest;
    while (*earliest) {
        earliest = &(*earliest)->earlier;
    }
    e2b__ignore of_file = {.arena = ignore->arena};
    e2b__buffer saved = {0};
    e2b_status status = e2b__local_read(directory, name, &saved, error);
    if (status == E2B_OK) {
        e2b_bytes text = {saved.data, saved.size};
        status = e2b__error_in(name, add_lines(&of_file, text, error), error);
        *earliest = of_file.latest;
    }
    e2b__buffer_release(&saved);
    return status == E2B_ERROR_NOT_FOUND ? e2b__succeed(error) : status;
}

static bool covers(const e2b__ignore_rule *rule, const char *path, const e2b__byte_pairs *pairs) {
    return e2b__pairs_include(pairs, &rule->pairs) && e2b__wildcard_covers(rule->pattern, path);
}

bool e2b__ignore_matches(const e2b__ignore *ignore, const char *path) {
    e2b__byte_pairs pairs = e2b__path_pairs(path);
    for (const e2b__ignore_rule *rule = ignore->latest; rule; rule = rule->earlier) {
        if (covers(rule, path, &pairs)) {
            return !rule->is_exception;
        }
    }
    return false;
}

bool e2b__ignore_prunes(const e2b__ignore *ignore, const char *directory) {
    e2b__byte_pairs pairs = e2b__path_pairs(directory);
    for (const e2b__ignore_rule *rule = ignore->latest; rule; rule = rule->earlier) {
        if (rule->is_exception ? e2b__wildcard_reaches_into(rule->pattern, directory)
                               : covers(rule, directory, &pairs)) {
            return !rule->is_exception;
        }
    }
    return false;
}
