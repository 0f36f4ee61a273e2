/* The values of flags, checked. */
#include "cli/cli.h"

#include "base/saved_text.h"

#include <string.h>
#include <strings.h>

enum {
    DEFAULT_LIMIT = 1000
};

const char *cli_value(const cli *self, const char *name) {
    for (size_t i = self->given_count; i-- > 0;) {
        if (strcmp(self->given[i].flag->name, name) == 0) {
            return self->given[i].value;
        }
    }
    return NULL;
}

e2b_status cli_number(cli *self, const char *name, int32_t lowest, e2b_optional_int32 *number) {
    const char *text = cli_value(self, name);
    e2b__integer integer;
    int32_t value;
    if (!text) {
        return E2B_OK;
    }
    if (!e2b__integer_parse(text, &integer) ||
        !e2b__integer_set(E2B__KIND_INT32, &value, integer) || value < lowest) {
        return CLI_MISUSE(self, "%s must be a whole number from %d to %d, not \"%s\"", name,
                          (int)lowest, INT32_MAX, text);
    }
    E2B_SET(*number, value);
    return E2B_OK;
}

e2b_status cli_choice(cli *self, const char *name, const char *choices, int *index) {
    const char *text = cli_value(self, name);
    char **names = cli_split(self, choices, "|");
    for (int i = 0; text && names[i]; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            *index = i;
            return E2B_OK;
        }
    }
    return text ? CLI_MISUSE(self, "%s must be one of %s, not \"%s\"", name, choices, text)
                : E2B_OK;
}

/* A later value for a key replaces the earlier one. */
static void add_pair(e2b__buffer *entries, e2b_string_entry pair) {
    e2b_string_entry *earlier = (void *)entries->data;
    for (size_t i = 0; i < entries->size / sizeof pair; i++) {
        if (strcmp(earlier[i].key, pair.key) == 0) {
            earlier[i] = pair;
            return;
        }
    }
    e2b__buffer_add(entries, &pair, sizeof pair);
}

/* Blanks count in a pair that stands alone, but not in a list such as "a=1, b=2". */
static bool add_pairs(cli *self, e2b__buffer *entries, const char *text, bool is_list) {
    for (char **pair = cli_split(self, text, is_list ? "," : ""); *pair; pair++) {
        char *equals = strchr(*pair, '=');
        if (!equals || equals == *pair) {
            return false;
        }
        *equals = '\0';
        add_pair(entries,
                 (e2b_string_entry){is_list ? e2b__saved_text_trim(*pair) : *pair,
                                    is_list ? e2b__saved_text_trim(equals + 1) : equals + 1});
    }
    return true;
}

e2b_status cli_pairs(cli *self, const char *name, bool is_list, e2b_string_map *pairs) {
    e2b__buffer entries = {0};
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < self->given_count; i++) {
        if (strcmp(self->given[i].flag->name, name) == 0) {
            is_sound = add_pairs(self, &entries, self->given[i].value, is_list);
        }
    }
    size_t count = entries.size / sizeof *pairs->items;
    const void *items = cli_take(self, &entries);
    *pairs = (e2b_string_map){count > 0 ? items : NULL, count};
    /* The text is not repeated, since it may be a secret. */
    return is_sound ? E2B_OK : CLI_MISUSE(self, "%s takes KEY=VALUE", name);
}

e2b_status cli_limit(cli *self, size_t *limit) {
    e2b_optional_int32 given = E2B_SOME(DEFAULT_LIMIT);
    E2B__TRY(cli_number(self, "--limit", 0, &given));
    *limit = given.value > 0 ? (size_t)given.value : SIZE_MAX;
    return E2B_OK;
}

e2b_status cli_wants_json(cli *self, bool *wants_json) {
    int format = 0;
    E2B__TRY(cli_choice(self, "--format", "pretty|json", &format));
    *wants_json = format == 1;
    return E2B_OK;
}
