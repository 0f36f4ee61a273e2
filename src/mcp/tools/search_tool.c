/* api_search. */
#include "mcp/tools/work.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The best matches come whole, as far as they fit, and the next ones by name alone. */
    DEFINITIONS_SIZE = 10000,
    MOST_DEFINITIONS = 5,
    MOST_NAMES = 15,
    IN_NAME_SCORE = 100,
    IN_TEXT_SCORE = 20
};

typedef struct match {
    const mcp_tool *tool;
    long score;
} match;

/* "volumes" should find "volume", and "sandboxes" "sandbox". */
static void drop_plural(char *word) {
    size_t size = strlen(word);
    if (size > 3 && word[size - 1] == 's') {
        word[size - (word[size - 2] == 'e' ? 2 : 1)] = '\0';
    }
}

static void score_word(match *matches, size_t count, const char *word) {
    for (size_t i = 0; i < count; i++) {
        const mcp_tool *tool = matches[i].tool;
        matches[i].score += strcasestr(tool->name, word)         ? IN_NAME_SCORE
                            : strcasestr(tool->definition, word) ? IN_TEXT_SCORE
                                                                 : 0;
    }
}

/* Among equals, the shorter name has less in it that was not asked for. */
static int by_rank(const void *left_match, const void *right_match) {
    const match *left = left_match;
    const match *right = right_match;
    long lead = right->score - left->score;
    lead = lead ? lead : (long)strlen(left->tool->name) - (long)strlen(right->tool->name);
    return lead ? (lead > 0) - (lead < 0) : strcmp(left->tool->name, right->tool->name);
}

static void write_matches(e2b__buffer *out, const match *matches, size_t count) {
    size_t at = 0;
    e2b__json_open(out, '{');
    e2b__json_put_open(out, "items", '[');
    for (; at < count && at < MOST_DEFINITIONS && matches[at].score > 0 &&
           (at == 0 || out->size + strlen(matches[at].tool->definition) < DEFINITIONS_SIZE);
         at++) {
        e2b__json_raw(out, matches[at].tool->definition);
    }
    e2b__json_close(out, ']');
    e2b__json_put_open(out, "others", '[');
    for (size_t end = at + MOST_NAMES; at < count && at < end && matches[at].score > 0; at++) {
        e2b__json_string(out, matches[at].tool->name);
    }
    e2b__json_close(out, ']');
    e2b__json_close(out, '}');
}

static e2b_status step(e2b__task *task) {
    static const char separators[] = " \t\r\n,._-/:;?!\"'()";
    mcp_work *work = (mcp_work *)task;
    const mcp_catalogue *catalogue = &work->call->server->policy->catalogue;
    char *query =
        e2b__arena_text(task->arena, ((const e2b_tool_api_search_params *)work->arguments)->query);
    match *matches = e2b__arena_array(task->arena, catalogue->count, sizeof *matches);
    if (!query || !matches) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    size_t count = 0;
    for (size_t i = 0; i < catalogue->count; i++) {
        const mcp_tool *tool = &catalogue->tools[i];
        if (tool->generated && !tool->is_alias && !tool->is_denied) {
            matches[count++].tool = tool;
        }
    }
    char *rest = NULL;
    for (char *word = strtok_r(query, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        drop_plural(word);
        /* "a" and "of" are inside half of all names. */
        if (strlen(word) > 2 || (word[0] == 'v' && word[1])) {
            score_word(matches, count, word);
        }
    }
    qsort(matches, count, sizeof *matches, by_rank);
    write_matches(&work->call->result, matches, count);
    return E2B_OK;
}

const mcp_handler mcp_search_tools[] = {
    {"api_search", .step = step},
    {0},
};
