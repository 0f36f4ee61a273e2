/* The values of flags, checked. */
#include "cli/cli.h"

#include <string.h>
#include <strings.h>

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
    e2b_integer integer;
    int32_t value;
    if (!text) {
        return E2B_OK;
    }
    if (!e2b_integer_parse(text, &integer) || !e2b_integer_set(E2B_KIND_INT32, &value, integer) ||
        value < lowest) {
        return CLI_MISUSE(self, "%s must be a whole number, %d or more", name, (int)lowest);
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
    return text ? CLI_MISUSE(self, "%s must be one of %s", name, choices) : E2B_OK;
}

/* A later value for a key replaces the earlier one. */
static e2b_status add_pair(cli *self, const char *name, char *pair, e2b_buffer *entries) {
    char *equals = strchr(pair, '=');
    if (!equals || equals == pair) {
        return CLI_MISUSE(self, "%s takes KEY=VALUE", name);
    }
    *equals = '\0';
    e2b_string_entry *earlier = (void *)entries->data;
    for (size_t i = 0; i < entries->size / sizeof *earlier; i++) {
        if (strcmp(earlier[i].key, pair) == 0) {
            earlier[i].value = equals + 1;
            return E2B_OK;
        }
    }
    e2b_buffer_add(entries, &(e2b_string_entry){pair, equals + 1}, sizeof *earlier);
    return E2B_OK;
}

e2b_status cli_pairs(cli *self, const char *name, const char *separator, e2b_string_map *pairs) {
    e2b_buffer entries = {0};
    e2b_status status = E2B_OK;
    for (size_t i = 0; i < self->given_count; i++) {
        bool is_ours = strcmp(self->given[i].flag->name, name) == 0;
        char **pair = cli_split(self, is_ours ? self->given[i].value : "", separator);
        for (; *pair && status == E2B_OK; pair++) {
            status = add_pair(self, name, *pair + strspn(*pair, " "), &entries);
        }
    }
    size_t count = entries.size / sizeof *pairs->items;
    const void *items = cli_take(self, &entries);
    *pairs = (e2b_string_map){count > 0 ? items : NULL, count};
    return status;
}

e2b_status cli_wants_json(cli *self, bool *wants_json) {
    int format = 0;
    E2B_TRY(cli_choice(self, "--format", "pretty|json", &format));
    *wants_json = format == 1;
    return E2B_OK;
}
