#include "codec/scalar_text.h"

#include <string.h>

enum {
    SECONDS_PER_DAY = 86400,
    NANOSECONDS_PER_SECOND = 1000000000,
    DAYS_BEFORE_1970 = 719162
};

/* Protobuf's limit: 10,000 years, in seconds. */
#define LONGEST_DURATION INT64_C(315576000000)

static bool is_leap(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in_month(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && is_leap(year));
}

/* Counted from 0001-01-01. */
static int64_t days_before_year(int year) {
    int64_t years = year - 1;
    return years * 365 + years / 4 - years / 100 + years / 400;
}

/* Reads exactly `digits` digits, then one of `separators` unless that is NULL. */
static bool read_part(const char **text, int digits, const char *separators, int *value) {
    *value = 0;
    for (; digits > 0; digits--, ++*text) {
        if (**text < '0' || **text > '9') {
            return false;
        }
        *value = *value * 10 + (**text - '0');
    }
    return !separators || (**text && strchr(separators, *(*text)++));
}

static bool read_date(const char **text, int64_t *days) {
    int year, month, day;
    if (!read_part(text, 4, "-", &year) || !read_part(text, 2, "-", &month) ||
        !read_part(text, 2, "Tt ", &day) || year < 1 || month < 1 || month > 12 || day < 1 ||
        day > days_in_month(year, month)) {
        return false;
    }
    *days = days_before_year(year) - DAYS_BEFORE_1970 + day - 1;
    while (--month > 0) {
        *days += days_in_month(year, month);
    }
    return true;
}

static bool read_hours_and_minutes(const char **text, const char *separators, int *seconds) {
    int hour, minute;
    if (!read_part(text, 2, ":", &hour) || !read_part(text, 2, separators, &minute)) {
        return false;
    }
    *seconds = hour * 3600 + minute * 60;
    return hour < 24 && minute < 60;
}

static bool read_fraction(const char **text, int32_t *nanoseconds) {
    *nanoseconds = 0;
    if (**text != '.') {
        return true;
    }
    const char *first = ++*text;
    for (int32_t unit = NANOSECONDS_PER_SECOND / 10; **text >= '0' && **text <= '9'; unit /= 10) {
        *nanoseconds += unit * (*(*text)++ - '0');
    }
    return *text != first;
}

static bool read_zone(const char *text, int *offset) {
    char sign = *text++;
    *offset = 0;
    if (sign == '+' || sign == '-') {
        bool valid = read_hours_and_minutes(&text, NULL, offset);
        *offset = sign == '-' ? -*offset : *offset;
        return valid && !*text;
    }
    return (sign == 'Z' || sign == 'z') && !*text;
}

bool e2b__time_parse(const char *text, e2b_time *value) {
    int64_t days;
    int clock, second, offset;
    if (!read_date(&text, &days) || !read_hours_and_minutes(&text, ":", &clock) ||
        !read_part(&text, 2, NULL, &second) || second > 60 ||
        !read_fraction(&text, &value->nanoseconds) || !read_zone(text, &offset)) {
        return false;
    }
    value->seconds = days * SECONDS_PER_DAY + clock + second - offset;
    return e2b__time_is_valid(*value);
}

bool e2b__time_is_valid(e2b_time value) {
    return value.seconds >= -(int64_t)DAYS_BEFORE_1970 * SECONDS_PER_DAY &&
           value.seconds < (days_before_year(10000) - DAYS_BEFORE_1970) * SECONDS_PER_DAY &&
           value.nanoseconds >= 0 && value.nanoseconds < NANOSECONDS_PER_SECOND;
}

static void write_date(e2b__buffer *out, int64_t days) {
    int year = (int)(days / 366) + 1;
    while (days_before_year(year + 1) <= days) {
        year++;
    }
    int day = (int)(days - days_before_year(year));
    int month = 1;
    for (; day >= days_in_month(year, month); month++) {
        day -= days_in_month(year, month);
    }
    e2b__buffer_format(out, "%04d-%02d-%02d", year, month, day + 1);
}

static void write_fraction(e2b__buffer *out, int64_t nanoseconds) {
    if (nanoseconds > 0) {
        int digits = 9;
        for (; nanoseconds % 1000 == 0; digits -= 3) {
            nanoseconds /= 1000;
        }
        e2b__buffer_format(out, ".%0*lld", digits, (long long)nanoseconds);
    }
}

void e2b__time_write(e2b__buffer *out, e2b_time value) {
    int64_t seconds = value.seconds + (int64_t)DAYS_BEFORE_1970 * SECONDS_PER_DAY;
    int clock = (int)(seconds % SECONDS_PER_DAY);
    write_date(out, seconds / SECONDS_PER_DAY);
    e2b__buffer_format(out, "T%02d:%02d:%02d", clock / 3600, clock / 60 % 60, clock % 60);
    write_fraction(out, value.nanoseconds);
    e2b__buffer_add_char(out, 'Z');
}

bool e2b__duration_is_valid(e2b_duration value) {
    bool is_mixed = (value.seconds < 0 && value.nanoseconds > 0) ||
                    (value.seconds > 0 && value.nanoseconds < 0);
    return !is_mixed && value.seconds >= -LONGEST_DURATION && value.seconds <= LONGEST_DURATION &&
           value.nanoseconds > -NANOSECONDS_PER_SECOND &&
           value.nanoseconds < NANOSECONDS_PER_SECOND;
}

bool e2b__duration_parse(const char *text, e2b_duration *value) {
    int sign = *text == '-' ? -1 : 1;
    text += sign < 0;
    const char *first = text;
    int64_t seconds = 0;
    for (; *text >= '0' && *text <= '9' && seconds <= LONGEST_DURATION; text++) {
        seconds = seconds * 10 + (*text - '0');
    }
    int32_t nanoseconds;
    if (text == first || !read_fraction(&text, &nanoseconds) || strcmp(text, "s") != 0) {
        return false;
    }
    *value = (e2b_duration){sign * seconds, sign * nanoseconds};
    return e2b__duration_is_valid(*value);
}

void e2b__duration_write(e2b__buffer *out, e2b_duration value) {
    e2b__buffer_add_text(out, value.seconds < 0 || value.nanoseconds < 0 ? "-" : "");
    e2b__integer_write(out, (e2b__integer){e2b__integer_from(value.seconds).magnitude, false});
    write_fraction(out, (int64_t)e2b__integer_from(value.nanoseconds).magnitude);
    e2b__buffer_add_char(out, 's');
}
