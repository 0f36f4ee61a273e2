/* cJSON checks the grammar and builds the tree, but it rounds numbers, cuts strings at \u0000 and
 * takes tokens that JSON forbids. So a first pass checks each token and hands cJSON a copy in which
 * those traps cannot occur. Its two marks are bytes that valid UTF-8 never holds. It also counts
 * the values, so that a tree that would be too large is never built. */
#include "codec/json_parse.h"

#include "base/ascii.h"
#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_plain.h"
#include "codec/schema.h"

#include <errno.h>
#include <string.h>

/* A number travels as a string that begins with this byte. */
#define NUMBER_MARK "\xFF"

typedef struct scanner {
    const char *start;
    const char *at;
    const char *end;
    const char *copied; /* Input before this is in `safe` already. */
    e2b__buffer safe;
    e2b__budget *budget;
    e2b_error *error;
} scanner;

static e2b_status fail_at(e2b_error *error, size_t offset, const char *problem) {
    return E2B__FAIL(error, E2B_ERROR_MALFORMED, "invalid JSON at byte %zu: %s", offset, problem);
}

static e2b_status reject(const scanner *scan, const char *problem) {
    return fail_at(scan->error, (size_t)(scan->at - scan->start), problem);
}

static size_t remaining(const scanner *scan) {
    return (size_t)(scan->end - scan->at);
}

/* Puts `replacement` in place of the next `size` bytes. */
static void replace(scanner *scan, size_t size, const char *replacement) {
    e2b__buffer_add(&scan->safe, scan->copied, (size_t)(scan->at - scan->copied));
    e2b__buffer_add_text(&scan->safe, replacement);
    scan->at += size;
    scan->copied = scan->at;
}

/* The value of the \uXXXX that begins `offset` bytes ahead, or -1. */
static int32_t code_unit(const scanner *scan, size_t offset) {
    if (remaining(scan) < offset + 6 || memcmp(scan->at + offset, "\\u", 2) != 0) {
        return -1;
    }
    int32_t unit = 0;
    for (size_t i = offset + 2; i < offset + 6; i++) {
        char digit = scan->at[i];
        char lower = e2b__ascii_lower(digit);
        if (digit >= '0' && digit <= '9') {
            unit = unit * 16 + (digit - '0');
        } else if (lower >= 'a' && lower <= 'f') {
            unit = unit * 16 + (lower - 'a' + 10);
        } else {
            return -1;
        }
    }
    return unit;
}

static e2b_status scan_escape(scanner *scan) {
    if (remaining(scan) > 1 && scan->at[1] && strchr("\"\\/bfnrt", scan->at[1])) {
        scan->at += 2;
        return E2B_OK;
    }
    int32_t unit = code_unit(scan, 0);
    if (unit < 0) {
        return reject(scan, "a bad escape");
    }
    if (unit == 0) {
        replace(scan, 6, E2B__TEXT_NUL);
    } else if ((unit & 0xFC00) == 0xD800 && (code_unit(scan, 6) & ~0x3FF) == 0xDC00) {
        scan->at += 12;
    } else if ((unit & 0xF800) == 0xD800) {
        replace(scan, 6, "\\uFFFD");
    } else {
        scan->at += 6;
    }
    return E2B_OK;
}

static e2b_status scan_string(scanner *scan) {
    scan->at++;
    while ((scan->at = e2b__json_skip_plain(scan->at, scan->end)) < scan->end) {
        if (*scan->at == '"') {
            scan->at++;
            return E2B_OK;
        }
        if (*scan->at == '\\') {
            E2B__TRY(scan_escape(scan));
            continue;
        }
        size_t size = e2b__utf8_sequence(scan->at, remaining(scan));
        if (size <= 1) {
            return reject(scan, size == 0 ? "not UTF-8" : "a control character in a string");
        }
        scan->at += size;
    }
    return reject(scan, "the text ends inside a string");
}

static bool is_space(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

static e2b_status scan_number(scanner *scan) {
    size_t size = e2b__number_size(scan->at, remaining(scan));
    const char *next = scan->at + size;
    while (next < scan->end && is_space(*next)) {
        next++;
    }
    /* Once quoted, it would pass for a key. */
    if (size == 0 || (next < scan->end && *next == ':')) {
        return reject(scan, "a bad number");
    }
    /* Numbers with no commas between them would grow the copy, and go uncounted. */
    if (next < scan->end && *next != ',' && *next != ']' && *next != '}') {
        return fail_at(scan->error, (size_t)(next - scan->start), "an unexpected character");
    }
    replace(scan, 0, "\"" NUMBER_MARK);
    scan->at += size;
    replace(scan, 0, "\"");
    return E2B_OK;
}

static e2b_status scan_tokens(scanner *scan, int max_depth) {
    int depth = 0;
    while (scan->at < scan->end) {
        char first = *scan->at;
        bool opens = first == '{' || first == '[';
        bool closes = first == '}' || first == ']';
        /* Every value but the outermost follows one of these. */
        if (opens || first == ',') {
            E2B__TRY(e2b__budget_spend(scan->budget, 1, E2B__VALUE_COST, scan->error));
        }
        if (first == '"') {
            E2B__TRY(scan_string(scan));
        } else if (first == '-' || (first >= '0' && first <= '9')) {
            E2B__TRY(scan_number(scan));
        } else if (((signed char)first < ' ' && !is_space(first)) || (closes && depth == 0)) {
            return reject(scan, "an unexpected character");
        } else {
            depth += opens - closes;
            scan->at++;
        }
        if (depth > max_depth) {
            return E2B__FAIL(scan->error, E2B_ERROR_LIMIT,
                             "JSON is nested deeper than the limit of %d levels (max_json_depth)",
                             max_depth);
        }
    }
    replace(scan, 0, "");
    return scan->safe.failed ? E2B__FAIL_MEMORY(scan->error) : E2B_OK;
}

static void restore_numbers(cJSON *node) {
    for (; node; node = node->next) {
        if (node->child) {
            restore_numbers(node->child);
        } else if (node->valuestring && node->valuestring[0] == NUMBER_MARK[0]) {
            memmove(node->valuestring, node->valuestring + 1, strlen(node->valuestring));
            node->type = cJSON_Raw;
        }
    }
}

static size_t original_offset(const char *safe, const char *position) {
    size_t offset = (size_t)(position - safe);
    for (; safe < position; safe++) {
        offset += *safe == E2B__TEXT_NUL[0] ? strlen("\\u0000") - strlen(E2B__TEXT_NUL) : 0;
        offset -= *safe == NUMBER_MARK[0] && offset >= 3 ? strlen("\"\"" NUMBER_MARK) : 0;
    }
    return offset;
}

static e2b_status build_tree(const e2b__buffer *safe, cJSON **tree, e2b_error *error) {
    const char *text = e2b__buffer_text(safe);
    const char *stop = text;
    errno = 0;
    *tree = cJSON_ParseWithLengthOpts(text, safe->size + 1, &stop, true);
    if (*tree) {
        restore_numbers(*tree);
        return E2B_OK;
    }
    if (errno == ENOMEM) {
        return E2B__FAIL_MEMORY(error);
    }
    return fail_at(error, original_offset(text, stop),
                   *stop ? "an unexpected character" : "the text ends too soon");
}

e2b_status e2b__json_parse_within(e2b__budget *budget, e2b_bytes text, int max_depth, cJSON **tree,
                                  e2b_error *error) {
    scanner scan = {.start = text.data,
                    .at = text.data,
                    .end = text.data + text.size,
                    .copied = text.data,
                    .budget = budget,
                    .error = error};
    *tree = NULL;
    e2b_status status = scan_tokens(&scan, max_depth);
    if (status == E2B_OK) {
        status = build_tree(&scan.safe, tree, error);
    }
    e2b__buffer_release(&scan.safe);
    return status;
}

e2b_status e2b__json_parse(const char *text, size_t size, int max_depth, cJSON **tree,
                           e2b_error *error) {
    e2b__budget budget = e2b__budget_of(E2B__DEFAULT_JSON_VALUES);
    return e2b__json_parse_within(&budget, (e2b_bytes){text, size}, max_depth, tree, error);
}

e2b_status e2b__json_parse_arguments(e2b_bytes text, int max_depth, cJSON **tree,
                                     e2b_error *error) {
    e2b__budget budget = e2b__budget_of(E2B__MOST_ARGUMENT_VALUES);
    return e2b__json_parse_within(&budget, text, max_depth, tree, error);
}

cJSON *e2b__json_member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

const char *e2b__json_member_text(const cJSON *object, const char *name) {
    return cJSON_GetStringValue(e2b__json_member(object, name));
}

bool e2b__json_as_int64(const cJSON *node, int64_t *value) {
    e2b__integer integer;
    return cJSON_IsRaw(node) && e2b__integer_parse(node->valuestring, &integer) &&
           e2b__integer_set(E2B__KIND_INT64, value, integer);
}

const char *e2b__json_type_name(const cJSON *node) {
    switch (node->type) {
    case cJSON_Object:
        return "an object";
    case cJSON_Array:
        return "an array";
    case cJSON_String:
        return "a string";
    case cJSON_Raw:
        return "a number";
    case cJSON_NULL:
        return "null";
    default:
        return "a boolean";
    }
}
