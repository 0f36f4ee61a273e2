#include <e2b/values.h>

#include <string.h>

const char *e2b_version(void) {
    return E2B_VERSION;
}

const char *e2b_string_map_get(e2b_string_map map, const char *key) {
    /* Backwards: where a reply repeats a key, the last one counts. */
    for (size_t i = map.count; i-- > 0;) {
        if (map.items && map.items[i].key && strcmp(map.items[i].key, key) == 0) {
            return map.items[i].value;
        }
    }
    return NULL;
}
