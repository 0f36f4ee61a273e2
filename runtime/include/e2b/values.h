/* The building blocks of requests and results.
 *
 * Text is NUL-terminated UTF-8. The character U+0000 is spelt with the bytes C0 80 in both
 * directions, so that text from a server is never cut short. */
#ifndef E2B_VALUES_H
#define E2B_VALUES_H

#include <e2b/base.h>

/* Any bytes. In a result `data` is never NULL, and a NUL follows the last byte. */
typedef struct e2b_bytes {
    const char *data;
    size_t size;
} e2b_bytes;

/* A moment, counted from the Unix epoch. */
typedef struct e2b_time {
    int64_t seconds;
    int32_t nanoseconds;
} e2b_time;

/* A length of time. If it is negative, neither member is positive. */
typedef struct e2b_duration {
    int64_t seconds;
    int32_t nanoseconds;
} e2b_duration;

/* A value that the spec leaves free, as JSON text. */
typedef const char *e2b_json;

/* In a request, a list or map whose `items` is NULL is left out. E2B_EMPTY sends an empty one. */
typedef struct e2b_string_list {
    const char *const *items;
    size_t count;
} e2b_string_list;

typedef struct e2b_string_entry {
    const char *key;
    const char *value;
} e2b_string_entry;

typedef struct e2b_string_map {
    const e2b_string_entry *items;
    size_t count;
} e2b_string_map;

/* A list or map over an array variable: `.args = E2B_ARRAY(args)`. */
#define E2B_ARRAY(array) \
    { (array), sizeof(array) / sizeof((array)[0]) }

/* Numbers, booleans and times in a request are optionals, so that zero and false can be told from
 * "not given". Initialize one with E2B_SOME(600), or assign with E2B_SET(request.limit, 10). */
#define E2B_SET(optional, new_value) ((optional).value = (new_value), (optional).present = true)

#ifdef __cplusplus

extern "C++" {
/* In C++ a bare value works too. */
template <typename T> struct e2b_optional {
    T value;
    bool present;
    e2b_optional() = default;
    constexpr e2b_optional(T initial) : value(initial), present(true) {
    }
};

struct e2b_no_items {
    template <typename T> operator const T *() const {
        static const T none{};
        return &none;
    }
};
}

#define E2B_OPTIONAL(type) e2b_optional<type>
#define E2B_SOME(value) (value)
#define E2B_EMPTY \
    { e2b_no_items(), 0 }

#else

/* A bare value lands on the empty array, which is an error to gcc and to clang. Without it, they
 * take `{.flag = false}` for `{0}` and drop the false in silence. So that a struct's `{0}` still
 * compiles, an optional is never its first member. */
#define E2B_OPTIONAL(type)     \
    struct {                   \
        __extension__ struct { \
        } use_E2B_SOME_[0];    \
        type value;            \
        bool present;          \
    }
#define E2B_SOME(...) \
    { .value = __VA_ARGS__, .present = true }
#define E2B_EMPTY \
    { (const void *)&(max_align_t){0}, 0 }

/* Lists and maps written in place, in C only. They last until the end of the enclosing block. */
#define E2B_LIST(type, ...) \
    { (type const[]){__VA_ARGS__}, sizeof((type const[]){__VA_ARGS__}) / sizeof(type) }
#define E2B_STRINGS(...) E2B_LIST(const char *, __VA_ARGS__)
#define E2B_STRING_MAP(...) E2B_LIST(e2b_string_entry, __VA_ARGS__)

#endif

typedef E2B_OPTIONAL(bool) e2b_optional_bool;
typedef E2B_OPTIONAL(int32_t) e2b_optional_int32;
typedef E2B_OPTIONAL(int64_t) e2b_optional_int64;
typedef E2B_OPTIONAL(uint32_t) e2b_optional_uint32;
typedef E2B_OPTIONAL(uint64_t) e2b_optional_uint64;
typedef E2B_OPTIONAL(double) e2b_optional_double;
typedef E2B_OPTIONAL(e2b_time) e2b_optional_time;
typedef E2B_OPTIONAL(e2b_duration) e2b_optional_duration;

E2B_BEGIN_DECLS

/* The value stored under a key, or NULL. It belongs to the map. */
E2B_API const char *e2b_string_map_get(e2b_string_map map, const char *key);

E2B_END_DECLS

#endif
