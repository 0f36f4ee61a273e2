/* strcasestr, which not every system has. */
#ifndef E2B_COMMON_CASELESS_H
#define E2B_COMMON_CASELESS_H

#include <stdbool.h>

bool caseless_contains(const char *text, const char *part);

#endif
