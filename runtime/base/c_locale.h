/* Runs a few calls in the C locale, on this thread alone, whatever the program has chosen. */
#ifndef E2B_BASE_C_LOCALE_H
#define E2B_BASE_C_LOCALE_H

#include <locale.h>

/* Returns the locale to hand to e2b__c_locale_leave, or zero when memory runs out. */
static inline locale_t e2b__c_locale_enter(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}

static inline void e2b__c_locale_leave(locale_t previous) {
    freelocale(uselocale(previous));
}

#endif
