/* Compressing a request's body as it is read. */
#ifndef E2B_HTTP_GZIP_H
#define E2B_HTTP_GZIP_H

#include "base/arena.h"

typedef struct e2b__gzip e2b__gzip;

/* All of its memory is the arena's. NULL if that runs out. */
e2b__gzip *e2b__gzip_new(e2b__arena *arena);
/* Where the next bytes go, or NULL while it has output to give, or once it has had the last. */
char *e2b__gzip_space(e2b__gzip *gzip, size_t *capacity);
/* Tells it how many were put there. 0 is the end. */
void e2b__gzip_put(e2b__gzip *gzip, size_t size);
/* Stores some output, and returns its size. */
size_t e2b__gzip_take(e2b__gzip *gzip, char *buffer, size_t capacity);
bool e2b__gzip_has_ended(const e2b__gzip *gzip);
void e2b__gzip_reset(e2b__gzip *gzip);

#endif
