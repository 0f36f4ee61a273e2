/* Numbers, times and base64. */
#include "codec/schema.h"
#include "written.h"

#include <string.h>

/* What is written back after reading `given`, or "" if that is refused. */
typedef struct reading {
    const char *given;
    const char *written;
} reading;

TEST(integers_are_exact_to_64_bits) {
    static const reading cases[] = {
        {"18446744073709551615", "18446744073709551615"},
        {"-9223372036854775808", "-9223372036854775808"},
        {"-0", "0"},
        {"1.0", "1"},
        {"1e3", "1000"},
        {"18446744073709551616", ""},
        {"9007199254740993.0", ""},
        {"1.5", ""},
        {"", ""},
        {"-", ""},
        {"+1", ""},
        {" 1", ""},
        {"1 ", ""},
        {"0x1", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        e2b__integer value;
        if (e2b__integer_parse(cases[i].given, &value)) {
            e2b__integer_write(&out, value);
        }
        CHECK_WRITTEN(&out, cases[i].written);
    }
}

TEST(each_kind_of_integer_holds_its_range_and_no_more) {
    static const struct {
        e2b__kind kind;
        e2b__integer edge;
    } edges[] = {
        {E2B__KIND_INT32, {INT32_MAX, false}},   {E2B__KIND_INT32, {UINT64_C(1) << 31, true}},
        {E2B__KIND_INT64, {INT64_MAX, false}},   {E2B__KIND_INT64, {UINT64_C(1) << 63, true}},
        {E2B__KIND_UINT32, {UINT32_MAX, false}},
    };
    uint64_t storage;
    for (size_t i = 0; i < COUNT(edges); i++) {
        e2b__integer edge = edges[i].edge;
        CHECK(e2b__integer_set(edges[i].kind, &storage, edge));
        edge.magnitude++;
        CHECK(!e2b__integer_set(edges[i].kind, &storage, edge));
    }
    CHECK(!e2b__integer_set(E2B__KIND_UINT32, &storage, e2b__integer_from(-1)));
    CHECK(!e2b__integer_set(E2B__KIND_UINT64, &storage, e2b__integer_from(-1)));
}

TEST(doubles_keep_their_value_in_few_digits) {
    static const reading cases[] = {
        {"0.1", "0.1"},
        {"1.50", "1.5"},
        {"0.30000000000000004", "0.30000000000000004"},
        {"-1.7976931348623157e308", "-1.7976931348623157e+308"},
        {"1e999", ""},
        {"nan", ""},
        {"1,5", ""},
        {".5", ""},
        {"1.", ""},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        double value;
        if (e2b__double_parse(cases[i].given, &value)) {
            e2b__double_write(&out, value);
        }
        CHECK_WRITTEN(&out, cases[i].written);
    }
}

TEST(times_are_rfc_3339) {
    static const reading cases[] = {
        {"0001-01-01T00:00:00Z", "0001-01-01T00:00:00Z"},
        {"9999-12-31T23:59:59.9999999999Z", "9999-12-31T23:59:59.999999999Z"},
        {"1969-12-31t23:59:59.5z", "1969-12-31T23:59:59.500Z"},
        {"2000-03-01T01:00:00+01:30", "2000-02-29T23:30:00Z"},
        {"2026-12-31T23:00:00-01:00", "2027-01-01T00:00:00Z"},
        {"2016-12-31T23:59:60Z", "2017-01-01T00:00:00Z"},
        {"1900-02-29T00:00:00Z", ""},
        {"2026-13-01T00:00:00Z", ""},
        {"2026-01-01T24:00:00Z", ""},
        {"2026-01-01T00:00:00", ""},
        {"2026-01-01T00:00:00.Z", ""},
        {"2026-01-01T00:00:00Z ", ""},
        {"0001-01-01T00:00:00+01:00", ""},
        {"2026-01-01", ""},
        {"", ""},
    };
    e2b_time value;
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        if (e2b__time_parse(cases[i].given, &value)) {
            e2b__time_write(&out, value);
        }
        CHECK_WRITTEN(&out, cases[i].written);
    }
    CHECK(e2b__time_parse("2023-11-14T22:13:20Z", &value) && value.seconds == 1700000000);
}

TEST(base64_is_read_in_either_alphabet_and_written_in_the_standard_one) {
    static const reading cases[] = {
        {"Zg==", "Zg=="}, {"Zg", "Zg=="}, {"Zm8", "Zm8="}, {"Zm9v", "Zm9v"}, {"-_8", "+/8="},
        {"Z", ""},        {"Zg=", ""},    {"Zm9v=", ""},   {"Zg==Zg==", ""}, {"Zm 9v", ""},
    };
    char bytes[16];
    size_t size;
    for (size_t i = 0; i < COUNT(cases); i++) {
        e2b__buffer out = {0};
        if (e2b__base64_parse(cases[i].given, bytes, &size)) {
            e2b__base64_write(&out, bytes, size);
        }
        CHECK_WRITTEN(&out, cases[i].written);
    }
    CHECK(e2b__base64_parse("Zm9v", bytes, &size) && size == 3 && memcmp(bytes, "foo", 3) == 0);
}

TEST(long_base64_has_padding_only_at_its_end) {
    static const char zeros[(3 << 20) + 1];
    e2b__buffer out = {0};
    e2b__base64_write(&out, zeros, sizeof zeros);
    CHECK(strspn(e2b__buffer_text(&out), "A") == (4 << 20) + 2);
    e2b__buffer_consume(&out, 4 << 20);
    CHECK_WRITTEN(&out, "AA==");
}
