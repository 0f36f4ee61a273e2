/* Text in a sandbox, by lines: reading a file and searching many. Both run a script there, so only
 * the answer travels, in one round trip. They change nothing.
 *
 * Paths are as in <e2b/file.h>. Neither call is held to the user's rights, but a relative path to
 * what the user may not read takes a second round trip. */
#ifndef E2B_TEXT_H
#define E2B_TEXT_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

/* The `code` of the E2B_ERROR_INVALID_ARGUMENT for a file that is binary or in UTF-16. */
#define E2B_TEXT_NOT_UTF8 "not_utf8"

/* The highest `max_size` and `context_lines` below. */
#define E2B_TEXT_MAX_SIZE 4194304
#define E2B_TEXT_MAX_CONTEXT_LINES 100

typedef struct e2b_file_lines_options {
    const char *user;
    /* From 1, which is the default. */
    uint64_t start_line;
    /* By default, as many as fit in `max_size`. */
    uint64_t line_count;
    /* The most bytes to fetch: 64 KiB by default. */
    size_t max_size;
    /* 45 seconds by default. The whole file is gone through, to count its lines. */
    int64_t timeout_ms;
} e2b_file_lines_options;

typedef struct e2b_file_line {
    uint64_t number;
    /* Where `text` begins in the file. */
    uint64_t offset;
    /* The file's own bytes, without the LF or CRLF, and without a byte order mark. */
    e2b_bytes text;
    /* It is longer than `max_size`, and so the only one given. It may end inside a character. */
    bool is_cut;
} e2b_file_line;

typedef struct e2b_file_lines {
    const e2b_file_line *items;
    size_t count;
    /* A last line counts, whether or not it has an end. */
    uint64_t total_lines;
    /* Where to go on, or 0 if no line follows. */
    uint64_t next_line;
} e2b_file_lines;

typedef struct e2b_file_search_options {
    const char *user;
    /* A directory or one file. By default, the template's WORKDIR, or else the home. */
    const char *path;
    /* A regular expression in PCRE2's syntax, for one line. Without it, files are only named. */
    const char *pattern;
    /* Keeps only the files that match: by their names at any depth, or if it has a slash by their
     * paths under `path`. It takes *, **, ?, [a-z] and {a,b}, and a leading ! for the opposite. */
    const char *glob;
    bool ignore_case;
    /* How many lines to add before and after each match. */
    uint32_t context_lines;
    /* The most matches to give, 100 by default, and about how many bytes, 1 MiB by default. */
    uint32_t limit;
    size_t max_size;
    /* 30 seconds by default. */
    int64_t timeout_ms;
} e2b_file_search_options;

typedef struct e2b_file_search_row {
    /* It begins with the options' `path`, so that other calls take it. It need not be UTF-8. */
    const char *path;
    /* From 1, or 0 with no pattern. */
    uint64_t line;
    /* The byte of the line at which the first match begins, from 1, or 0 for a line of context. */
    uint64_t column;
    /* Up to 500 bytes of the line, around the match: `skipped` bytes come before them, and more
     * follow if `is_cut`. A line end or a byte order mark is left out. */
    e2b_bytes text;
    uint64_t skipped;
    bool is_cut;
} e2b_file_search_row;

typedef struct e2b_file_search_result {
    /* By path, and then by line. */
    const e2b_file_search_row *items;
    size_t count;
    /* How many lines match, or with no pattern how many files, whether they are given or not. */
    uint64_t total;
} e2b_file_search_result;

typedef void e2b_file_lines_done(void *context, e2b_file_lines *lines, const e2b_error *error);
typedef void e2b_file_search_done(void *context, e2b_file_search_result *result,
                                  const e2b_error *error);

/* Past the end there are no lines. A directory, pipe or device is E2B_ERROR_INVALID_ARGUMENT. */
E2B_API e2b_status e2b_file_read_lines(const e2b_sandbox *sandbox, const char *path,
                                       const e2b_file_lines_options *options,
                                       e2b_file_lines **lines, e2b_error *error);
E2B_API e2b_status e2b_file_read_lines_async(const e2b_sandbox *sandbox, const char *path,
                                             const e2b_file_lines_options *options,
                                             e2b_file_lines_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* Skips `.git` and what git ignores, in a repository or not, unless `path` itself is ignored. A
 * pattern is not looked for in binary files or through links. A bad pattern or glob is
 * E2B_ERROR_INVALID_ARGUMENT, with that word as its `field`. It needs git in the sandbox. */
E2B_API e2b_status e2b_file_search(const e2b_sandbox *sandbox,
                                   const e2b_file_search_options *options,
                                   e2b_file_search_result **result, e2b_error *error);
E2B_API e2b_status e2b_file_search_async(const e2b_sandbox *sandbox,
                                         const e2b_file_search_options *options,
                                         e2b_file_search_done *done, void *context, e2b_call **call,
                                         e2b_error *error);

E2B_END_DECLS

#endif
