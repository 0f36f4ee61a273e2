#include "base/c_locale.h"

e2b__locale e2b__c_locale_enter(void) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}

void e2b__c_locale_leave(e2b__locale previous) {
    freelocale(uselocale(previous));
}
