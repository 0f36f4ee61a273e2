/* The values of flags, checked. */
#include "cli/cli.h"

#include "base/saved_text.h"
#include "cli/print.h"

#include <string.h>

const char *cli_value(const cli *self, const char *name) {
    return opt_value(&self->line, name);
}

e2b_status cli_number(cli *self, const char *name, e2b_optional_int32 *number) {
    const opt_given *given = opt_find(&self->line, name);
    int32_t value;
    if (given) {
        E2B__TRY(opt_number(given, &value, &self->error));
        E2B_SET(*number, value);
    }
    return E2B_OK;
}

e2b_status cli_choice(cli *self, const char *name, int *index) {
    const opt_given *given = opt_find(&self->line, name);
    return given ? opt_choice(given, index, &self->error) : E2B_OK;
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
    for (const opt_given *given = NULL; is_sound && (given = opt_next(&self->line, name, given));) {
        is_sound = add_pairs(self, &entries, given->value, is_list);
    }
    size_t count = entries.size / sizeof *pairs->items;
    const void *items = cli_take(self, &entries);
    *pairs = (e2b_string_map){count > 0 ? items : NULL, count};
    /* The text is not repeated, since it may be a secret. */
    return is_sound ? E2B_OK : CLI_MISUSE(self, "%s takes KEY=VALUE", name);
}

e2b_string_list cli_values(cli *self, const char *name) {
    const char **values = cli_array(self, self->line.given_count + 1, sizeof *values);
    size_t count = 0;
    for (const opt_given *given = NULL; (given = opt_next(&self->line, name, given));) {
        values[count++] = given->value;
    }
    return (e2b_string_list){values, count};
}

e2b_status cli_limit(cli *self, size_t *limit) {
    e2b_optional_int32 given = E2B_SOME(CLI_DEFAULT_LIMIT);
    E2B__TRY(cli_number(self, "--limit", &given));
    *limit = given.value > 0 ? (size_t)given.value : SIZE_MAX;
    return E2B_OK;
}

e2b_status cli_wants_json(cli *self, bool *wants_json) {
    int format = 0;
    E2B__TRY(cli_choice(self, "--format", &format));
    *wants_json = format == 1;
    return E2B_OK;
}

void cli_warn_ignored(const cli *self, const char *name, const char *reason) {
    if (cli_value(self, name)) {
        cli_say("e2bc: warning: %s is ignored: %s", name, reason);
    }
}

static bool has_replaced_value(const cli *self, const opt_flag *flag) {
    const opt_given *given = NULL;
    while (!flag->repeats && (given = opt_next(&self->line, flag->name, given))) {
        if (strcmp(given->value, cli_value(self, flag->name)) != 0) {
            return true;
        }
    }
    return false;
}

void cli_warn_unread(const cli *self) {
    for (const opt_flag *flag = self->line.place.flags; flag->name; flag++) {
        if (has_replaced_value(self, flag)) {
            cli_say("e2bc: warning: only the last %s counts", flag->name);
        }
    }
    cli_warn_ignored(self, "--config", "e2bc reads no e2b.toml here, so name the template");
    if (cli_value(self, "--project")) {
        cli_warn_ignored(self, "--team", "--project replaces it");
    }
}
