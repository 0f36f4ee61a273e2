/* Runs a few calls in the C locale, on this thread alone, whatever the program has chosen. */
#ifndef E2B_BASE_C_LOCALE_H
#define E2B_BASE_C_LOCALE_H

#include <locale.h>
/* Older SDKs of macOS have locale_t only here. */
#ifdef __APPLE__
#include <xlocale.h>
#endif

#ifdef _WIN32
typedef struct e2b__saved_locale *e2b__locale;
#else
typedef locale_t e2b__locale;
#endif

/* Returns the locale to hand to e2b__c_locale_leave, or zero when memory runs out. */
e2b__locale e2b__c_locale_enter(void);
void e2b__c_locale_leave(e2b__locale previous);

#endif
