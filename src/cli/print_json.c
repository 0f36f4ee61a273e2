/* JSON, laid out as the official tool does it. */
#include "cli/print.h"

#include <string.h>

/* Prints the string that begins at `json`, and returns its last byte. JSON leaves the controls
 * above U+007E unescaped, and some terminals obey them. */
static const char *print_string(const char *json) {
    putchar(*json++);
    for (; *json != '"'; json++) {
        bool is_high_control = (unsigned char)json[0] == 0xC2 && (unsigned char)json[1] < 0xA0;
        if (is_high_control || *json == 0x7F) {
            json += is_high_control;
            printf("\\u%04x", (unsigned char)*json);
            continue;
        }
        if (*json == '\\') {
            putchar(*json++);
        }
        putchar(*json);
    }
    putchar('"');
    return json;
}

static void print_compact(const char *json, bool is_indented) {
    for (int depth = 0; *json; json++) {
        bool opens = is_indented && strchr("{[", *json) && !strchr("}]", json[1]);
        bool closes = is_indented && strchr("}]", *json) && !strchr("{[", json[-1]);
        depth += opens - closes;
        if (*json == '"') {
            json = print_string(json);
        } else if (closes) {
            printf("\n%*s%c", 2 * depth, "", *json);
        } else if (opens || (is_indented && *json == ',')) {
            printf("%c\n%*s", *json, 2 * depth, "");
        } else {
            printf("%c%s", *json, is_indented && *json == ':' ? " " : "");
        }
    }
    putchar('\n');
}

e2b_status cli_print_json(cli *self, e2b__buffer *json, bool is_indented) {
    bool is_whole = !json->failed;
    if (is_whole) {
        print_compact(e2b__buffer_text(json), is_indented);
    }
    e2b__buffer_release(json);
    return is_whole ? E2B_OK : E2B__FAIL_MEMORY(&self->error);
}

void cli_put_time(e2b__buffer *out, const char *name, e2b_time time) {
    e2b__json_key(out, name);
    e2b__json_open(out, '"');
    e2b__time_write(out, (e2b_time){time.seconds, 0});
    e2b__buffer_truncate(out, out->size - strlen("Z"));
    e2b__buffer_format(out, ".%03dZ\"", (int)(time.nanoseconds / 1000000));
}

e2b_status cli_print_model(cli *self, const e2b__schema *schema, const void *value) {
    e2b__buffer json = {0};
    e2b__json_encode(&json, E2B__DIALECT_WIRE, schema, value);
    return cli_print_json(self, &json, true);
}
