#include "base/text_set.h"

static char *find(const e2b__buffer *texts, const char *text) {
    for (size_t at = 0; at < texts->size; at += strlen(texts->data + at) + 1) {
        if (strcmp(texts->data + at, text) == 0) {
            return texts->data + at;
        }
    }
    return NULL;
}

bool e2b__text_set_add(e2b__text_set *set, const char *text) {
    if (find(&set->texts, text)) {
        return true;
    }
    e2b__buffer_add(&set->texts, text, strlen(text) + 1);
    bool is_added = !set->texts.failed;
    set->count += is_added;
    set->texts.failed = false;
    return is_added;
}

void e2b__text_set_remove(e2b__text_set *set, const char *text) {
    e2b__buffer *texts = &set->texts;
    char *found = find(texts, text);
    if (found) {
        size_t size = strlen(found) + 1;
        memmove(found, found + size, texts->size - (size_t)(found - texts->data) - size);
        e2b__buffer_truncate(texts, texts->size - size);
        set->count--;
    }
}

void e2b__text_set_release(e2b__text_set *set) {
    e2b__buffer_release(&set->texts);
    set->count = 0;
}
