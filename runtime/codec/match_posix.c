#include "codec/match.h"

#include "base/c_locale.h"

#include <regex.h>
#include <stddef.h>

bool e2b__match(const char *pattern, const char *text, bool *is_found) {
    e2b__locale previous = e2b__c_locale_enter();
    if (!previous) {
        return false;
    }
    regex_t compiled;
    int outcome = regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB);
    if (outcome == 0) {
        outcome = regexec(&compiled, text, 0, NULL, 0);
        regfree(&compiled);
    }
    e2b__c_locale_leave(previous);
    *is_found = outcome == 0;
    return outcome != REG_ESPACE;
}
