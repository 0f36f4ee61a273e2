#include "common/options/line.h"

#include "codec/scalar_text.h"
#include "codec/schema.h"

const opt_given *opt_next(const opt_line *line, const char *name, const opt_given *previous) {
    const opt_given *end = line->given + line->given_count;
    for (const opt_given *given = previous ? previous + 1 : line->given; given < end; given++) {
        if (strcmp(given->flag->name, name) == 0) {
            return given;
        }
    }
    return NULL;
}

const opt_given *opt_find(const opt_line *line, const char *name) {
    const opt_given *last = NULL;
    for (const opt_given *next; (next = opt_next(line, name, last));) {
        last = next;
    }
    return last;
}

const char *opt_value(const opt_line *line, const char *name) {
    const opt_given *given = opt_find(line, name);
    return given ? given->value : NULL;
}

e2b_status opt_number(const opt_given *given, int32_t *number, e2b_error *error) {
    const opt_flag *flag = given->flag;
    e2b__integer integer;
    if (e2b__integer_parse(given->value, &integer) &&
        e2b__integer_set(E2B__KIND_INT32, number, integer) && *number >= flag->lowest &&
        *number <= flag->highest) {
        return E2B_OK;
    }
    return OPT_MISUSE(error, "%s must be a whole number from %d to %d, not \"%s\"", flag->name,
                      (int)flag->lowest, (int)flag->highest, given->value);
}

e2b_status opt_choice(const opt_given *given, int *index, e2b_error *error) {
    const opt_flag *flag = given->flag;
    *index = opt_index(flag->value, given->value);
    return *index >= 0 ? E2B_OK
                       : OPT_MISUSE(error, "%s must be one of %s, not \"%s\"", flag->name,
                                    flag->value, given->value);
}

static void *member_of(void *target, const opt_flag *flag) {
    return (char *)target + flag->offset;
}

e2b_status opt_read_text(void *target, opt_given *given, e2b_error *error) {
    const opt_flag *flag = given->flag;
    *(const char **)member_of(target, flag) = given->value;
    return *given->value ? E2B_OK
                         : OPT_MISUSE(error, "%s needs a value: %s", flag->name, flag->value);
}

e2b_status opt_read_count(void *target, opt_given *given, e2b_error *error) {
    int32_t number;
    E2B__TRY(opt_number(given, &number, error));
    *(size_t *)member_of(target, given->flag) = (size_t)number;
    return E2B_OK;
}

e2b_status opt_read(opt_line *line, void *target, e2b_error *error) {
    for (const opt_flag *flag = line->place.flags; flag->name; flag++) {
        if (flag->read == opt_read_count) {
            *(size_t *)member_of(target, flag) = (size_t)flag->preset;
        }
    }
    opt_given *end = line->given + line->given_count;
    for (opt_given *given = line->given; given < end; given++) {
        E2B__TRY(given->flag->read ? given->flag->read(target, given, error) : E2B_OK);
    }
    /* A flag that would do nothing is an error, since its user would count on it. */
    for (const opt_given *given = line->given; given < end; given++) {
        if (given->flag->needs && !opt_find(line, given->flag->needs)) {
            return OPT_MISUSE(error, "%s needs %s", given->flag->name, given->flag->needs);
        }
    }
    return E2B_OK;
}
