#include "sdk/template/dockerfile/lines.h"

#include "base/ascii.h"
#include "base/saved_text.h"
#include "sdk/template/dockerfile/words.h"

#include <string.h>

#define BLANKS " \t"

static char *next_line(e2b__dockerfile *file) {
    char *line = e2b__saved_text_next_line(&file->unread);
    file->lines_read += line != NULL;
    return line;
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/* The value, if the line is `# name = value`. */
static const char *directive(const char *line, const char *name) {
    line = skip_blanks(line);
    const char *start = skip_blanks(line + (*line == '#'));
    if (*line != '#' || !e2b__caseless_begins_with(start, name)) {
        return NULL;
    }
    const char *equals = skip_blanks(start + strlen(name));
    return *equals == '=' ? skip_blanks(equals + 1) : NULL;
}

/* They count only above all else, comments and empty lines included. */
static e2b_status read_directives(e2b__dockerfile *file) {
    for (;; next_line(file)) {
        const char *escape = directive(file->unread, "escape");
        if (!escape && !directive(file->unread, "syntax") && !directive(file->unread, "check")) {
            return E2B_OK;
        }
        file->line = file->lines_read + 1;
        if (escape && *escape != '\\' && *escape != '`') {
            return E2B__BAD_SYNTAX(file, "the escape character must be \\ or `");
        }
        if (escape) {
            file->escape = *escape;
        }
    }
}

/* Whether the line goes on in the next one. If so, `size` is how much of it counts. */
static bool is_continued(const e2b__dockerfile *file, const char *line, size_t *size) {
    size_t end = *size = strlen(line);
    while (end > 0 && strchr(BLANKS, line[end - 1])) {
        end--;
    }
    if (end == 0 || line[end - 1] != file->escape || (end > 1 && line[end - 2] == file->escape)) {
        return false;
    }
    *size = end - 1;
    return true;
}

static const char *join_lines(e2b__dockerfile *file) {
    e2b__buffer joined = {0};
    bool goes_on = true;
    for (const char *line; goes_on && (line = next_line(file));) {
        if (*skip_blanks(line) && *skip_blanks(line) != '#') {
            size_t size;
            file->line = joined.size == 0 ? file->lines_read : file->line;
            goes_on = is_continued(file, line, &size);
            e2b__buffer_add(&joined, line, size);
        }
    }
    while (joined.size > 0 && strchr(BLANKS, joined.data[joined.size - 1])) {
        e2b__buffer_truncate(&joined, joined.size - 1);
    }
    return e2b__dockerfile_keep(file, &joined);
}

/* Docker allows no blanks after the name, but nobody can see them, or means them. */
static bool ends_heredoc(const char *line, const char *name) {
    return strncmp(line, name, strlen(name)) == 0 && !*skip_blanks(line + strlen(name));
}

static e2b_status read_body(e2b__dockerfile *file, e2b__heredoc *heredoc) {
    e2b__buffer body = {0};
    const char *line;
    while ((line = next_line(file))) {
        line += heredoc->strips_tabs ? strspn(line, "\t") : 0;
        if (ends_heredoc(line, heredoc->name)) {
            break;
        }
        e2b__buffer_format(&body, "%s\n", line);
    }
    heredoc->body = e2b__dockerfile_keep(file, &body);
    return line ? E2B_OK
                : E2B__BAD_SYNTAX(file, "the heredoc is not closed by a line with only %s on it",
                                  heredoc->name);
}

/* `word` has been taken off `rest`, and the name may be the next one. */
static e2b_status read_heredoc(e2b__dockerfile *file, const char *word, const char **rest,
                               e2b__heredoc **found) {
    const char *name = word + strspn(word, "0123456789");
    if (strncmp(name, "<<", 2) != 0 || strchr(name + 2, '<')) {
        return E2B_OK;
    }
    bool strips_tabs = name[2] == '-';
    name += strlen("<<") + strips_tabs;
    name = *name ? name : e2b__dockerfile_word(file, rest);
    if (!name) {
        return E2B__BAD_SYNTAX(file, "the heredoc has no name");
    }
    e2b__heredoc *heredoc = *found = e2b__arena_alloc(file->arena, sizeof *heredoc);
    if (!heredoc) {
        return E2B__FAIL_MEMORY(file->error);
    }
    *heredoc = (e2b__heredoc){.marker = word, .strips_tabs = strips_tabs};
    E2B__TRY(e2b__dockerfile_unquote(file, name, &heredoc->name, NULL));
    heredoc->is_quoted = strcmp(name, heredoc->name) != 0;
    return read_body(file, heredoc);
}

static e2b_status read_heredocs(e2b__dockerfile *file, e2b__instruction *instruction) {
    e2b__heredoc **next = &instruction->heredocs;
    const char *rest = instruction->rest;
    bool in_arithmetic = false; /* Where << is a shift. */
    for (const char *word; (word = e2b__dockerfile_word(file, &rest));) {
        in_arithmetic = (in_arithmetic || strstr(word, "((")) && !strstr(word, "))");
        E2B__TRY(in_arithmetic ? E2B_OK : read_heredoc(file, word, &rest, next));
        next = *next ? &(*next)->next : next;
    }
    return E2B_OK;
}

static bool takes_heredocs(const char *keyword) {
    return strcmp(keyword, "RUN") == 0 || strcmp(keyword, "COPY") == 0 ||
           strcmp(keyword, "ADD") == 0 || strcmp(keyword, "ONBUILD") == 0;
}

static const char *in_capitals(e2b__dockerfile *file, const char *word) {
    e2b__buffer capitals = {0};
    for (; *word; word++) {
        e2b__buffer_add_char(&capitals, e2b__ascii_upper(*word));
    }
    return e2b__dockerfile_keep(file, &capitals);
}

e2b_status e2b__dockerfile_next(e2b__dockerfile *file, e2b__instruction *instruction) {
    E2B__TRY(file->lines_read == 0 ? read_directives(file) : E2B_OK);
    *instruction = (e2b__instruction){.rest = join_lines(file)};
    const char *keyword = e2b__dockerfile_word(file, &instruction->rest);
    if (!keyword) {
        return E2B_OK;
    }
    instruction->keyword = in_capitals(file, keyword);
    return takes_heredocs(instruction->keyword) ? read_heredocs(file, instruction) : E2B_OK;
}
