#include "base/excerpt.h"

#include "base/utf8.h"

#define REPLACEMENT "\xEF\xBF\xBD"

enum {
    LINE_ROOM = 300,
    BEFORE_FOCUS = 100
};

/* The first character, as it is shown. Stores how many bytes it stands for. */
static e2b_bytes first_shown(const char *data, size_t size, size_t *taken) {
    size_t length = *data ? e2b__utf8_sequence(data, size) : 0;
    *taken = length > 0 ? length : 1;
    return length > 0 ? (e2b_bytes){data, length} : (e2b_bytes){REPLACEMENT, strlen(REPLACEMENT)};
}

static size_t cost_of(e2b_bytes character) {
    if (strchr("\"\\\n\r\t", *character.data)) {
        return strlen("\\n");
    }
    return (unsigned char)*character.data < ' ' ? strlen("\\u0000") : character.size;
}

size_t e2b__excerpt_cost(e2b_bytes text) {
    size_t cost = 0;
    for (size_t at = 0, taken; at < text.size; at += taken) {
        cost += cost_of(first_shown(text.data + at, text.size - at, &taken));
    }
    return cost;
}

size_t e2b__excerpt_add(e2b__buffer *out, e2b_bytes text, size_t room) {
    size_t at = 0;
    for (size_t taken; at < text.size; at += taken) {
        e2b_bytes character = first_shown(text.data + at, text.size - at, &taken);
        if (cost_of(character) > room) {
            break;
        }
        room -= cost_of(character);
        e2b__buffer_add(out, character.data, character.size);
    }
    return at;
}

bool e2b__excerpt_add_line(e2b__buffer *out, e2b_bytes line, size_t focus) {
    line = e2b__line_bare(line);
    if (line.size > LINE_ROOM && focus <= line.size && focus > 2 * (size_t)BEFORE_FOCUS) {
        size_t start = focus - BEFORE_FOCUS;
        while (start < focus && e2b__utf8_sequence(line.data + start, line.size - start) == 0) {
            start++;
        }
        line = (e2b_bytes){line.data + start, line.size - start};
        e2b__buffer_add_text(out, E2B__EXCERPT_MARK);
    }
    if (e2b__excerpt_add(out, line, line.size > LINE_ROOM ? LINE_ROOM : SIZE_MAX) == line.size) {
        return true;
    }
    e2b__buffer_add_text(out, E2B__EXCERPT_MARK);
    return false;
}

e2b_bytes e2b__line_take(e2b_bytes *rest) {
    const char *end = memchr(rest->data, '\n', rest->size);
    e2b_bytes line = {rest->data, end ? (size_t)(end + 1 - rest->data) : rest->size};
    *rest = (e2b_bytes){rest->data + line.size, rest->size - line.size};
    return line;
}

e2b_bytes e2b__line_bare(e2b_bytes line) {
    if (line.size > 0 && line.data[line.size - 1] == '\n') {
        line.size -= line.size > 1 && line.data[line.size - 2] == '\r' ? 2 : 1;
    }
    return line;
}

size_t e2b__line_start(e2b_bytes text, size_t at) {
    /* By blocks, since memchr is fast and has no portable twin that goes backwards. */
    const size_t block = 256;
    while (at >= block && !memchr(text.data + at - block, '\n', block)) {
        at -= block;
    }
    while (at > 0 && text.data[at - 1] != '\n') {
        at--;
    }
    return at;
}

size_t e2b__line_count_ends(e2b_bytes text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += text.data[i] == '\n';
    }
    return count;
}
