/* What a stranger sends to the pages. Escaped, it holds no markup. As a form it comes back the
 * same, and as a client's metadata it has only addresses that fit in a header. */
#include "fuzz.h"

#include "base/utf8.h"
#include "mcp/hosting/sign_in/clients.h"
#include "mcp/state/record.h"
#include "mcp/web/form.h"
#include "mcp/web/html.h"

static void check_html(e2b_bytes input) {
    e2b__buffer out = {0};
    mcp_html_bytes(&out, input.data, input.size);
    const char *text = e2b__buffer_text(&out);
    REQUIRE(strcspn(text, "<>\"'\x1B") == out.size && e2b__utf8_is_valid(text, out.size));
    e2b__buffer_release(&out);
}

static void check_form(e2b__arena *arena, const char *text) {
    e2b_string_map fields, again;
    if (mcp_form_read(arena, text, &fields, NULL) != E2B_OK) {
        return;
    }
    e2b__buffer written = {0};
    mcp_form_write(&written, fields);
    REQUIRE(mcp_form_read(arena, e2b__arena_take(arena, &written), &again, NULL) == E2B_OK);
    REQUIRE(again.count == fields.count);
    for (size_t i = 0; i < fields.count; i++) {
        REQUIRE(strcmp(again.items[i].key, fields.items[i].key) == 0);
        REQUIRE(strcmp(again.items[i].value, fields.items[i].value) == 0);
    }
}

static void check_client(const cJSON *metadata) {
    if (mcp_fault_in_client(metadata)) {
        return;
    }
    e2b__buffer id = {0};
    mcp_write_client_id(&id, metadata);
    REQUIRE(!id.failed);
    for (const cJSON *each = e2b__json_member(metadata, "redirect_uris")->child; each;
         each = each->next) {
        REQUIRE(!strpbrk(each->valuestring, "\r\n #"));
        REQUIRE(mcp_client_has_redirect(id.data, each->valuestring));
    }
    REQUIRE(!mcp_client_has_redirect(id.data, "http://localhost:1@elsewhere.test/"));
    e2b__buffer_release(&id);
}

void fuzz(e2b_bytes input) {
    void *owner = e2b__owner_new(1);
    REQUIRE(owner);
    const char *text = e2b__arena_copy(e2b__owner_arena(owner), input.data, input.size);
    check_html(input);
    check_form(e2b__owner_arena(owner), text);
    check_client(mcp_record_read(owner, text));
    e2b_free(owner);
}
