/* Runs the suites that are named as arguments, such as sdk/files/watches.c. */
#include "harness.h"

#include <CUnit/Basic.h>

#include <locale.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static test_case *first;
static test_case **last = &first;

void test_register(test_case *entry) {
    *last = entry;
    last = &entry->next;
}

void test_check(bool holds, const char *claim, const char *file, int line) {
    CU_assertImplementation(holds, (unsigned)line, claim, file, "", CU_FALSE);
}

void test_abandon(const char *claim, const char *file, int line) {
    CU_assertImplementation(CU_FALSE, (unsigned)line, claim, file, "", CU_TRUE);
    abort(); /* CUnit has jumped out of the test by now. */
}

/* CUnit has no word for this, so support/suites.py looks for the line. */
void test_skip(const char *reason) {
    CU_pTest test = CU_get_current_test();
    printf("\nSKIPPED %s: %s\n", test->pName, reason);
    longjmp(*test->pJumpBuf, 1);
}

void test_check_text(const char *actual, const char *expected, const char *file, int line) {
    char claim[1024];
    snprintf(claim, sizeof claim, "got <%s>, expected <%s>", actual ? actual : "NULL",
             expected ? expected : "NULL");
    test_check(actual && expected ? strcmp(actual, expected) == 0 : actual == expected, claim, file,
               line);
}

/* The name that the file ends with, if any. */
static const char *suite_of(const char *file, char **names) {
    for (; *names; names++) {
        size_t size = strlen(*names);
        if (size <= strlen(file) && strcmp(file + strlen(file) - size, *names) == 0) {
            return *names;
        }
    }
    return NULL;
}

static bool add(const test_case *entry, char **wanted) {
    const char *name = suite_of(entry->file, wanted);
    if (!name) {
        return true;
    }
    CU_pSuite suite = CU_get_suite(name);
    suite = suite ? suite : CU_add_suite(name, NULL, NULL);
    return suite && CU_add_test(suite, entry->name, entry->run);
}

int main(int argc, char **argv) {
    setlocale(LC_ALL, ""); /* As a user's program may. */
    bool ready = CU_initialize_registry() == CUE_SUCCESS;
    for (const test_case *entry = first; ready && entry; entry = entry->next) {
        ready = add(entry, argv + (argc > 0));
    }
    bool passed = ready && CU_basic_run_tests() == CUE_SUCCESS &&
                  CU_get_number_of_tests_run() > 0 && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
