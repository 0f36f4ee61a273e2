/* Strict JSON into a cJSON tree.
 *
 * In the tree, a number is a cJSON_Raw node that holds its exact text, and U+0000 in a string is
 * E2B__TEXT_NUL. Walk arrays with cJSON_ArrayForEach: indexing them is quadratic. */
#ifndef E2B_CODEC_JSON_PARSE_H
#define E2B_CODEC_JSON_PARSE_H

#include "base/budget.h"

#include <e2b/values.h>

#include <cjson/cJSON.h>

enum {
    E2B__DEFAULT_JSON_DEPTH = 128,
    E2B__DEFAULT_JSON_VALUES = 1500000,
    E2B__HIGHEST_JSON_DEPTH = CJSON_NESTING_LIMIT
};

/* The caller releases `*tree` with cJSON_Delete. Fails with E2B_ERROR_MALFORMED, naming the byte at
 * fault, or with E2B_ERROR_LIMIT. */
e2b_status e2b__json_parse(const char *text, size_t size, int max_depth, cJSON **tree,
                           e2b_error *error);
/* The same, with a budget in place of E2B__DEFAULT_JSON_VALUES. */
e2b_status e2b__json_parse_within(e2b__budget *budget, e2b_bytes text, int max_depth, cJSON **tree,
                                  e2b_error *error);
/* The same for a message to the MCP server, or a tool's arguments. */
e2b_status e2b__json_parse_arguments(e2b_bytes text, int max_depth, cJSON **tree, e2b_error *error);

/* A member by its exact name, or NULL. `object` may be anything, NULL too. */
cJSON *e2b__json_member(const cJSON *object, const char *name);
/* The same, if it is a string. */
const char *e2b__json_member_text(const cJSON *object, const char *name);
/* The value, if `node` is a whole number that fits. */
bool e2b__json_as_int64(const cJSON *node, int64_t *value);

/* "a string", "an object" and so on, for messages. */
const char *e2b__json_type_name(const cJSON *node);

#endif
