/* api_search and api_call. */
#include "common/caseless.h"
#include "mcp/tools/work.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

/* The word that the operations' names use, for one that a model might. */
static const char *usual_word(const char *word) {
    static const char *const stems[][2] = {{"remov", "delete"},   {"delet", "delete"},
                                           {"destroy", "delete"}, {"erase", "delete"},
                                           {"drop", "delete"},    {"listing", "list"},
                                           {"show", "list"},      {"checkpoint", "snapshot"}};
    for (size_t i = 0; i < E2B__COUNT(stems); i++) {
        if (strncasecmp(word, stems[i][0], strlen(stems[i][0])) == 0) {
            return stems[i][1];
        }
    }
    return word;
}

static void score_word(match *matches, size_t count, const char *word) {
    const char *usual = usual_word(word);
    for (size_t i = 0; i < count; i++) {
        const mcp_tool *tool = matches[i].tool;
        if (caseless_contains(tool->name, word) || caseless_contains(tool->name, usual)) {
            matches[i].score += IN_NAME_SCORE;
        } else if (caseless_contains(tool->definition, word) ||
                   caseless_contains(tool->definition, usual)) {
            matches[i].score += IN_TEXT_SCORE;
        }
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

static e2b_status give_matches(mcp_work *work, const match *matches, size_t count) {
    const char *definitions[MOST_DEFINITIONS];
    const char *names[MOST_NAMES];
    mcp_api_search_result result = {.items.items = definitions, .others.items = names};
    size_t size = 0;
    for (size_t i = 0; i < count && matches[i].score > 0 && result.others.count < MOST_NAMES; i++) {
        size += strlen(matches[i].tool->definition);
        if (i == 0 || (i < MOST_DEFINITIONS && size < DEFINITIONS_SIZE)) {
            definitions[result.items.count++] = matches[i].tool->definition;
        } else {
            names[result.others.count++] = matches[i].tool->name;
        }
    }
    return mcp_api_search_give(work, &result);
}

static e2b_status search_step(e2b__task *task) {
    static const char separators[] = " \t\r\n,._-/:;?!\"'()";
    mcp_work *work = (mcp_work *)task;
    const mcp_catalogue *catalogue = &work->call->server->policy->catalogue;
    char *query =
        e2b__arena_text(task->arena, ((const mcp_api_search_arguments *)work->arguments)->query);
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
    return give_matches(work, matches, count);
}

/* From here on it is a call of the generated tool, judged as that and more. */
static e2b_status call_operation(mcp_call *call, e2b__listener listener, e2b_error *error) {
    const mcp_api_call_arguments *arguments = call->arguments;
    const mcp_options *options = call->server->options;
    const mcp_tool *tool =
        mcp_catalogue_find(&call->server->policy->catalogue, arguments->operation);
    if (!tool || !tool->generated || tool->is_alias) {
        call->advice = "Find its name with api_search. The other tools are called directly.";
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "there is no operation %s",
                         arguments->operation);
    }
    call->tool = tool;
    call->is_via_api_call = true;
    E2B__TRY(mcp_approval_screen(call, error));
    const char *json = arguments->arguments ? arguments->arguments : "{}";
    cJSON *inner;
    E2B__TRY(e2b__json_parse(json, strlen(json), (int)options->max_json_depth, &inner, error));
    e2b_status status = mcp_run_generated(call, inner, listener, error);
    cJSON_Delete(inner);
    return status;
}

const mcp_handler mcp_api_search_handler = {.step = search_step};
const mcp_handler mcp_api_call_handler = {.hand_on = call_operation};
