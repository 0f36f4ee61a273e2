#include "mcp/tools/text.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

e2b_status mcp_bytes_of(e2b__task *task, const char *text, e2b_bytes *bytes) {
    text = text ? text : "";
    char *data = e2b__arena_alloc(task->arena, strlen(text));
    if (!data) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    *bytes = (e2b_bytes){data, e2b__text_to_bytes(data, text)};
    return E2B_OK;
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t mcp_whole_characters(e2b_bytes text) {
    for (size_t have = 1; have <= 3 && have <= text.size; have++) {
        unsigned char first = (unsigned char)text.data[text.size - have];
        if (!is_continuation((char)first)) {
            size_t needs = first > 0xF4 || first < 0xC0 ? 1
                           : first < 0xE0               ? 2
                           : first < 0xF0               ? 3
                                                        : 4;
            return needs > have ? text.size - have : text.size;
        }
    }
    return text.size;
}

e2b_bytes mcp_skip_remains(e2b_bytes text) {
    for (int skipped = 0; skipped < 3 && text.size > 0 && is_continuation(*text.data); skipped++) {
        text = (e2b_bytes){text.data + 1, text.size - 1};
    }
    return text;
}

const char *mcp_abridged(e2b__task *task, e2b_bytes head, uint64_t omitted, e2b_bytes tail) {
    e2b__buffer text = {0};
    e2b__text_from_bytes(&text, head.data, head.size);
    if (omitted > 0) {
        e2b__buffer_format(&text, "\n[... %" PRIu64 " bytes left out ...]\n", omitted);
    }
    if (tail.size > 0) {
        e2b__text_from_bytes(&text, tail.data, tail.size);
    }
    return e2b__task_take(task, &text);
}

const char *mcp_bounded(e2b__task *task, const char *text, size_t limit) {
    size_t size = strlen(text);
    if (size <= limit) {
        return text;
    }
    e2b_bytes head = {text, mcp_whole_characters((e2b_bytes){text, limit / 2})};
    e2b_bytes tail = mcp_skip_remains((e2b_bytes){text + size - limit / 2, limit / 2});
    return mcp_abridged(task, head, size - head.size - tail.size, tail);
}

/* The control characters, and those of U+2000 to U+206F that are unseen or steer the line. */
static bool is_unprintable(const unsigned char *at) {
    if (at[0] == 0xE2 && at[1] == 0x80) {
        return (at[2] >= 0x8B && at[2] <= 0x8F) || (at[2] >= 0xA8 && at[2] <= 0xAE);
    }
    return at[0] < ' ' || at[0] == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0) ||
           (at[0] == 0xE2 && at[1] == 0x81 && at[2] >= 0xA0 && at[2] <= 0xAF);
}

void mcp_write_name(e2b__buffer *out, const char *name) {
    e2b__buffer_add_char(out, '"');
    for (const char *end = name + strlen(name); name < end;) {
        size_t size = e2b__utf8_sequence(name, (size_t)(end - name));
        if (size == 0 || is_unprintable((const unsigned char *)name)) {
            e2b__buffer_format(out, "\\x%02x", (unsigned char)*name++);
            continue;
        }
        e2b__buffer_add_text(out, *name == '"' || *name == '\\' ? "\\" : "");
        e2b__buffer_add(out, name, size);
        name += size;
    }
    e2b__buffer_add_char(out, '"');
}
