#include "codec/scalar_text.h"

#include "base/c_locale.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t skip_digits(const char *text, size_t size, size_t at) {
    while (at < size && text[at] >= '0' && text[at] <= '9') {
        at++;
    }
    return at;
}

size_t e2b__number_size(const char *text, size_t size) {
    size_t start = size > 0 && text[0] == '-';
    size_t at = skip_digits(text, size, start);
    if (at == start || (text[start] == '0' && at > start + 1)) {
        return 0;
    }
    if (at < size && text[at] == '.') {
        start = at + 1;
        at = skip_digits(text, size, start);
    }
    if (at > start && at < size && (text[at] == 'e' || text[at] == 'E')) {
        start = at + 1 + (at + 1 < size && (text[at + 1] == '+' || text[at + 1] == '-'));
        at = skip_digits(text, size, start);
    }
    return at > start ? at : 0;
}

bool e2b__double_parse(const char *text, double *value) {
    size_t size = strlen(text);
    e2b__locale previous =
        size > 0 && e2b__number_size(text, size) == size ? e2b__c_locale_enter() : 0;
    if (!previous) {
        return false;
    }
    *value = strtod(text, NULL);
    e2b__c_locale_leave(previous);
    return isfinite(*value);
}

static bool parse_whole_double(const char *text, e2b__integer *value) {
    const double first_inexact = 9007199254740992.0;
    double number;
    if (!e2b__double_parse(text, &number) || number <= -first_inexact || number >= first_inexact) {
        return false;
    }
    *value = e2b__integer_from((int64_t)number);
    return (double)(int64_t)number == number;
}

bool e2b__integer_parse(const char *text, e2b__integer *value) {
    const char *first = text + (*text == '-');
    const char *digit = first;
    uint64_t magnitude = 0;
    for (; *digit >= '0' && *digit <= '9'; digit++) {
        if (__builtin_mul_overflow(magnitude, 10, &magnitude) ||
            __builtin_add_overflow(magnitude, (uint64_t)(*digit - '0'), &magnitude)) {
            return false;
        }
    }
    *value = (e2b__integer){magnitude, first != text && magnitude > 0};
    return *digit ? parse_whole_double(text, value) : digit != first;
}

void e2b__integer_write(e2b__buffer *out, e2b__integer value) {
    char text[sizeof "-18446744073709551615"];
    char *start = text + sizeof text;
    do {
        *--start = (char)('0' + value.magnitude % 10);
        value.magnitude /= 10;
    } while (value.magnitude > 0);
    if (value.negative) {
        *--start = '-';
    }
    e2b__buffer_add(out, start, (size_t)(text + sizeof text - start));
}

void e2b__double_write(e2b__buffer *out, double value) {
    e2b__locale previous = e2b__c_locale_enter();
    if (!previous) {
        out->failed = true;
        return;
    }
    char text[sizeof "-1.2345678901234567e-308"];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) {
            break;
        }
    }
    e2b__c_locale_leave(previous);
    e2b__buffer_add_text(out, text);
}
