#include "fuzz.h"

#include "base/utf8.h"
#include "tools/tool.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz((e2b_bytes){(const char *)data, size});
    return 0;
}

void fuzz_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

e2b_bytes fuzz_take_line(e2b_bytes *input) {
    const char *end = memchr(input->data, '\n', input->size);
    e2b_bytes line = {input->data, end ? (size_t)(end - input->data) : input->size};
    size_t taken = line.size + (end != NULL);
    *input = (e2b_bytes){input->data + taken, input->size - taken};
    return line;
}

bool fuzz_equals(e2b_bytes bytes, const char *text) {
    return bytes.size == strlen(text) && memcmp(bytes.data, text, bytes.size) == 0;
}

const e2b__operation *fuzz_take_operation(e2b_bytes *input) {
    e2b_bytes id = fuzz_take_line(input);
    const e2b__operation *const *each = e2b__operations;
    while (*each && !fuzz_equals(id, (*each)->id)) {
        each++;
    }
    return *each;
}

void *fuzz_blank_value(const e2b__schema *schema, e2b__arena *arena) {
    void *value = e2b__arena_array(arena, 1, schema->size);
    REQUIRE(value);
    e2b__value_init(schema, value);
    return value;
}

e2b_bytes fuzz_json_of(const e2b__schema *schema, const void *value, e2b__dialect dialect,
                       e2b__arena *arena) {
    e2b__buffer text = {0};
    e2b__json_encode(&text, dialect, schema, value);
    e2b_bytes json = {.size = text.size};
    json.data = e2b__arena_take(arena, &text);
    REQUIRE(json.data);
    fuzz_check_json(json);
    return json;
}

static void check_printable(const char *text) {
    REQUIRE(e2b__utf8_is_valid(text, strlen(text)));
    for (; *text; text++) {
        REQUIRE((unsigned char)*text >= ' ' && *text != 0x7F);
    }
}

void fuzz_check_error(e2b_status status, const e2b_error *error) {
    if (status == E2B_OK) {
        return;
    }
    REQUIRE(status != E2B_ERROR_NO_MEMORY);
    REQUIRE(error->kind == status);
    REQUIRE(*error->message);
    check_printable(error->message);
    check_printable(error->field);
    check_printable(error->code);
    check_printable(error->error_code);
}

void fuzz_check_json(e2b_bytes text) {
    cJSON *tree;
    REQUIRE(e2b__json_parse(text.data, text.size, E2B__HIGHEST_JSON_DEPTH, &tree, NULL) == E2B_OK);
    REQUIRE(!memchr(text.data, '\n', text.size));
    cJSON_Delete(tree);
}

void fuzz_check_same(e2b_bytes first, e2b_bytes second) {
    if (first.size != second.size || memcmp(first.data, second.data, first.size) != 0) {
        fprintf(stderr, "These differ:\n%.*s\n%.*s\n", (int)first.size, first.data,
                (int)second.size, second.data);
        abort();
    }
}

e2b_client_options fuzz_account(void) {
    static char url[sizeof "http://127.0.0.1:65535"];
    if (!*url) {
        struct sockaddr_in address = {.sin_family = AF_INET,
                                      .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
        socklen_t size = sizeof address;
        int held = socket(AF_INET, SOCK_STREAM, 0);
        REQUIRE(held >= 0 && bind(held, (struct sockaddr *)&address, size) == 0);
        REQUIRE(getsockname(held, (struct sockaddr *)&address, &size) == 0);
        snprintf(url, sizeof url, "http://127.0.0.1:%d", ntohs(address.sin_port));
    }
    return (e2b_client_options){.api_key = FUZZ_SECRET,
                                .api_url = url,
                                .sandbox_url = url,
                                .volume_url = url,
                                .no_proxy = "*"};
}
