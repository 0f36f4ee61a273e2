/* Between our text and errors and those of Windows. */
#ifndef E2B_BASE_WINDOWS_WIDE_H
#define E2B_BASE_WINDOWS_WIDE_H

#include <stddef.h>

/* The caller frees these. They are NULL, with errno set, on failure. */
wchar_t *e2b__widen(const char *text);
char *e2b__narrow(const wchar_t *text);
/* The same for `count` units, which may hold NULs. */
wchar_t *e2b__widen_part(const char *text, size_t count);
char *e2b__narrow_part(const wchar_t *text, size_t count);

/* Sets errno for a code from GetLastError or WSAGetLastError, and returns -1. */
int e2b__set_errno(unsigned long code);

#endif
