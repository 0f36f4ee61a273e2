#include "base/c_locale.h"

#include <stdlib.h>
#include <string.h>

struct e2b__saved_locale {
    int threading;
    char name[];
};

e2b__locale e2b__c_locale_enter(void) {
    int threading = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    const char *name = setlocale(LC_ALL, NULL);
    e2b__locale saved = malloc(sizeof *saved + strlen(name) + 1);
    if (!saved) {
        _configthreadlocale(threading);
        return NULL;
    }
    saved->threading = threading;
    memcpy(saved->name, name, strlen(name) + 1);
    (void)setlocale(LC_ALL, "C");
    return saved;
}

void e2b__c_locale_leave(e2b__locale previous) {
    (void)setlocale(LC_ALL, previous->name);
    _configthreadlocale(previous->threading);
    free(previous);
}
