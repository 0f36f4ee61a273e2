/* The version, and the macros that every other header uses. */
#ifndef E2B_BASE_H
#define E2B_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define E2B_VERSION "0.2.0"

#ifdef __cplusplus
#define E2B_BEGIN_DECLS extern "C" {
#define E2B_END_DECLS }
#else
#define E2B_BEGIN_DECLS
#define E2B_END_DECLS
#endif

/* A DLL has a list of its exports, so the same headers serve it and the static library. */
#ifdef _WIN32
#define E2B_API
#else
#define E2B_API __attribute__((visibility("default")))
#endif

/* Deprecation warnings are opt-in, so that a change on E2B's side cannot fail a -Werror build. */
#ifdef E2B_WARN_DEPRECATED
#define E2B_DEPRECATED __attribute__((deprecated))
#else
#define E2B_DEPRECATED
#endif

E2B_BEGIN_DECLS

/* The version of the library in use, which may be newer than E2B_VERSION. */
E2B_API const char *e2b_version(void);

/* Releases a result, or any other value that the library handed over, with all that it points to.
 * NULL is ignored. Results do not depend on their client and may be freed on any thread. For a
 * client it is e2b_client_free, and for a command e2b_command_detach. */
E2B_API void e2b_free(void *result);

E2B_END_DECLS

#endif
