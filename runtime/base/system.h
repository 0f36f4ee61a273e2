/* What differs between systems, as constants for a plain `if`, so that every branch is compiled
 * everywhere. */
#ifndef E2B_BASE_SYSTEM_H
#define E2B_BASE_SYSTEM_H

#ifdef _WIN32
#define E2B__IS_WINDOWS 1
#else
#define E2B__IS_WINDOWS 0
#endif

/* Whether the usual file system takes several spellings for one name. */
#if defined _WIN32 || defined __APPLE__
#define E2B__NAMES_FOLD 1
#else
#define E2B__NAMES_FOLD 0
#endif

/* To MinGW's gcc, "printf" is a dialect that has no %zu. */
#if defined _WIN32 && !defined __clang__
#define E2B__PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define E2B__PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif

#endif
