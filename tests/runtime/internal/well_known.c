/* Protobuf's Duration, Struct and Value. tests/slow/regen holds them to python-protobuf. */
#include "codec/json_parse.h"
#include "codec/protobuf_struct.h"
#include "codec/scalar_text.h"
#include "written.h"

#define BYTES(literal) \
    { literal, sizeof(literal) - 1 }

TEST(a_duration_is_read_and_written_as_protobuf_does) {
    static const char *const cases[][2] = {
        {"0s", "0s"},
        {"1.5s", "1.500s"},
        {"-0.000000001s", "-0.000000001s"},
        {"-315576000000s", "-315576000000s"},
        {"315576000001s", ""},
        {"99999999999999999999s", ""},
        {"1", ""},
        {".5s", ""},
        {"1.s", ""},
        {"1ms", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        e2b_duration value;
        if (e2b__duration_parse(cases[i][0], &value)) {
            e2b__duration_write(&out, value);
        }
        CHECK_WRITTEN(&out, cases[i][1]);
    }
    CHECK(!e2b__duration_is_valid((e2b_duration){1, -1}));
}

static bool decodes(e2b_bytes encoded, bool is_struct) {
    e2b__buffer json = {0};
    bool is_valid = e2b__pb_struct_decode(&json, encoded, is_struct);
    e2b__buffer_release(&json);
    return is_valid;
}

TEST(a_struct_comes_back_as_it_went_and_is_refused_when_cut_short) {
    const char *json = "{\"a\\u0000\":[null,true,false,0.5,\"\",{},[]]}";
    e2b__buffer encoded = {0};
    e2b__buffer out = {0};
    e2b__pb_struct_encode(&encoded, json, true);
    CHECK(e2b__pb_struct_decode(&out, (e2b_bytes){encoded.data, encoded.size}, true));
    CHECK_WRITTEN(&out, json);
    for (size_t size = 1; size < encoded.size; size++) {
        CHECK(!decodes((e2b_bytes){encoded.data, size}, true));
    }
    e2b__buffer_release(&encoded);
}

TEST(a_value_that_json_cannot_hold_is_refused) {
    static const e2b_bytes refused[] = {
        BYTES("\x11\0\0\0\0\0\0\xf0\x7f"),                     /* Infinity. */
        BYTES("\x1a\x01\xff"),                                 /* Not UTF-8. */
        BYTES("\x1a\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"), /* Longer than memory. */
    };
    for (size_t i = 0; i < COUNT(refused); i++) {
        CHECK(!decodes(refused[i], false));
    }
}

TEST(values_nest_no_deeper_than_json_may) {
    for (size_t depth = E2B__DEFAULT_JSON_DEPTH; depth <= E2B__DEFAULT_JSON_DEPTH + 1; depth++) {
        e2b__buffer json = {0};
        e2b__buffer encoded = {0};
        for (size_t i = 0; i < 2 * depth; i++) {
            e2b__buffer_add_char(&json, i < depth ? '[' : ']');
        }
        e2b__pb_struct_encode(&encoded, e2b__buffer_text(&json), false);
        bool is_read = decodes((e2b_bytes){encoded.data, encoded.size}, false);
        CHECK(is_read == (depth == E2B__DEFAULT_JSON_DEPTH));
        e2b__buffer_release(&json);
        e2b__buffer_release(&encoded);
    }
}
