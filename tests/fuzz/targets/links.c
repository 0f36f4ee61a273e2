/* A links file. One that opens must be written back as one that opens to the same settings. */
#include "fuzz.h"

#include "codec/json_write.h"
#include "mcp/hosting/links/format.h"

#include <string.h>

/* That of tests/mcp/hosting/links-format-1.json, which is the seed. */
#define MASTER_KEY "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static e2b_bytes settings_of(const e2b__ring *links, e2b__arena *arena) {
    e2b__buffer text = {0};
    E2B__FOR_EACH(mcp_link, link, links, node) {
        mcp_link_write_settings(&text, link);
        e2b__json_put_string(&text, "key", link->key);
    }
    e2b_bytes settings = {.size = text.size};
    settings.data = e2b__arena_take(arena, &text);
    return settings;
}

void fuzz(e2b_bytes input) {
    mcp_master_key key;
    e2b_error error;
    e2b__ring links, again;
    e2b__ring_init(&links);
    e2b__ring_init(&again);
    REQUIRE(mcp_master_key_parse(&key, (e2b_bytes){MASTER_KEY, strlen(MASTER_KEY)}, "", &error) ==
            E2B_OK);
    e2b_status status = mcp_links_parse(&links, input, &key, &error);
    fuzz_check_error(status, &error);
    if (status != E2B_OK) {
        REQUIRE(e2b__ring_is_empty(&links));
        return;
    }
    e2b__arena arena = {0};
    e2b__buffer written = {0};
    mcp_links_write(&written, &links, &key);
    REQUIRE(mcp_links_parse(&again, (e2b_bytes){written.data, written.size}, &key, &error) ==
            E2B_OK);
    fuzz_check_same(settings_of(&links, &arena), settings_of(&again, &arena));
    e2b__buffer_release(&written);
    e2b__arena_release(&arena);
    mcp_links_release(&links);
    mcp_links_release(&again);
}
