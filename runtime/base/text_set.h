/* A small set of texts, such as ids. Each change searches all of it. */
#ifndef E2B_BASE_TEXT_SET_H
#define E2B_BASE_TEXT_SET_H

#include "base/buffer.h"

/* A zeroed one is empty. */
typedef struct e2b__text_set {
    e2b__buffer texts; /* In the order of their adding, each with its NUL. */
    size_t count;
} e2b__text_set;

/* False if memory runs out, which leaves the set as it was. */
bool e2b__text_set_add(e2b__text_set *set, const char *text);
void e2b__text_set_remove(e2b__text_set *set, const char *text);
void e2b__text_set_release(e2b__text_set *set);

#endif
