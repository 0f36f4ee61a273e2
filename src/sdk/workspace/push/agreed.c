#include "sdk/workspace/push/agreed.h"

#include <stdlib.h>

void e2b__agreed_clear(e2b__agreed *agreed) {
    e2b__buffer_release(&agreed->entries);
    agreed->version = agreed->settings = "";
}

static int compare(const void *key, const void *item) {
    const e2b_bytes *path = key;
    const char *other = ((const e2b__agreed_entry *)item)->file.path;
    int order = strncmp(path->data, other, path->size);
    return order != 0 ? order : -(other[path->size] != '\0');
}

e2b__agreed_entry *e2b__agreed_find(const e2b__agreed *agreed, e2b_bytes path) {
    size_t count = e2b__agreed_count(agreed);
    return count > 0
               ? bsearch(&path, agreed->entries.data, count, sizeof(e2b__agreed_entry), compare)
               : NULL;
}

e2b__agreed_entry *e2b__agreed_parent(const e2b__agreed *agreed, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? e2b__agreed_find(agreed, (e2b_bytes){path, (size_t)(slash - path)}) : NULL;
}

e2b_bytes e2b__record_word(const char **record) {
    const char *word = *record ? *record : "";
    size_t size = strcspn(word, " \t");
    *record = size > 0 && word[size] ? word + size + 1 : NULL;
    return (e2b_bytes){word, size};
}

uint64_t e2b__record_number(const char **record, int base) {
    e2b_bytes word = e2b__record_word(record);
    char *end;
    uint64_t number = strtoull(word.data, &end, base);
    *record = end == word.data + word.size ? *record : NULL;
    return number;
}

void e2b__record_id(const char **record, char id[E2B__ID_SIZE]) {
    e2b_bytes word = e2b__record_word(record);
    if (word.size >= E2B__ID_SIZE) {
        *record = NULL;
        word.size = 0;
    }
    memcpy(id, word.data, word.size);
    id[word.size] = '\0';
}
