/* CUnit tests that register themselves. Each file is a suite, named by its path in tests/. */
#ifndef E2B_TESTS_HARNESS_H
#define E2B_TESTS_HARNESS_H

#include <e2b/error.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct test_case {
    const char *file;
    const char *name;
    void (*run)(void);
    struct test_case *next;
} test_case;

#define TEST(name)                                                   \
    static void name(void);                                          \
    __attribute__((constructor)) static void register_##name(void) { \
        static test_case entry = {__FILE__, #name, name, NULL};      \
        test_register(&entry);                                       \
    }                                                                \
    static void name(void)

#define CHECK(condition) test_check(condition, #condition, __FILE__, __LINE__)
/* Ends the test if it fails. */
#define REQUIRE(condition) \
    ((condition) ? CHECK(true) : test_abandon(#condition, __FILE__, __LINE__))
#define CHECK_TEXT(actual, expected) test_check_text(actual, expected, __FILE__, __LINE__)
#define CHECK_STATUS(actual, expected) \
    CHECK_TEXT(e2b_status_name(actual), e2b_status_name(expected))

E2B_BEGIN_DECLS

void test_register(test_case *entry);
void test_check(bool holds, const char *claim, const char *file, int line);
__attribute__((noreturn)) void test_abandon(const char *claim, const char *file, int line);
/* Ends the test, which is reported as skipped. Call it before the test owns anything. */
__attribute__((noreturn)) void test_skip(const char *reason);
/* Either may be NULL. */
void test_check_text(const char *actual, const char *expected, const char *file, int line);

E2B_END_DECLS

#endif
