#include "sdk/workspace/history/description.h"

enum {
    SHA1_DIGITS = 40,
    SHA256_DIGITS = 64
};

#define EMPTY_SHA1 "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"
#define EMPTY_SHA256 "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813"
#define SUBMODULE_MODE "160000"
#define ABSENT_MODE "000000"

e2b_bytes e2b__field_take(e2b_bytes *rest, char separator) {
    const char *end = memchr(rest->data, separator, rest->size);
    e2b_bytes field = {rest->data, end ? (size_t)(end - rest->data) : rest->size};
    size_t taken = end ? field.size + 1 : field.size;
    *rest = (e2b_bytes){rest->data + taken, rest->size - taken};
    return field;
}

bool e2b__is_object_name(e2b_bytes text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!text.data[i] || !strchr("0123456789abcdef", text.data[i])) {
            return false;
        }
    }
    return text.size == SHA1_DIGITS || text.size == SHA256_DIGITS;
}

void e2b__description_add(e2b__description *description, const char *kind, e2b_bytes key,
                          e2b_bytes value) {
    const e2b_bytes fields[] = {e2b__field_of(kind), key, value};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        e2b_bytes rest = fields[i];
        e2b_bytes field = e2b__field_take(&rest, '\0');
        e2b__buffer_add(&description->facts, field.data, field.size);
        e2b__buffer_add_char(&description->facts, '\0');
    }
}

void e2b__description_add_tip(e2b__description *description, e2b_bytes name) {
    if (e2b__is_object_name(name)) {
        e2b__buffer_add(&description->tips, name.data, name.size);
        e2b__buffer_add_char(&description->tips, '\n');
    }
}

void e2b__description_release(e2b__description *description) {
    e2b__buffer_release(&description->facts);
    e2b__buffer_release(&description->tips);
    description->is_partial = false;
}

/* `entry` is "MODE NAME STAGE". A submodule's commit is in another repository. */
static void add_index_fact(e2b__description *description, const char *kind, e2b_bytes path,
                           e2b_bytes entry) {
    e2b__description_add(description, kind, path, entry);
    e2b_bytes mode = e2b__field_take(&entry, ' ');
    if (!e2b__field_is(mode, SUBMODULE_MODE) && !e2b__field_is(mode, ABSENT_MODE)) {
        e2b__description_add_tip(description, e2b__field_take(&entry, ' '));
    }
}

/* A record is "TAG MODE NAME STAGE\tPATH". Most say nothing that HEAD and what is staged do not. */
void e2b__description_add_entry(e2b__description *description, e2b_bytes *listing) {
    e2b_bytes path = e2b__field_take(listing, '\0');
    e2b_bytes tag = e2b__field_take(&path, ' ');
    e2b_bytes entry = e2b__field_take(&path, '\t');
    e2b_bytes stage = entry;
    e2b_bytes mode = e2b__field_take(&stage, ' ');
    e2b_bytes name = e2b__field_take(&stage, ' ');
    if (!e2b__field_is(stage, "0")) {
        add_index_fact(description, "unmerged", path, entry);
        return;
    }
    /* No plumbing tells an intent to add. It is one of these that HEAD lacks and is not staged. */
    if (e2b__field_is(name, EMPTY_SHA1) || e2b__field_is(name, EMPTY_SHA256)) {
        e2b__description_add(description, "empty", path, mode);
    }
    if (e2b__field_is(tag, "S") || e2b__field_is(tag, "s")) {
        e2b__description_add(description, "skipped", path, e2b__field_of(""));
    }
    if (e2b__field_is(tag, "h") || e2b__field_is(tag, "s")) {
        e2b__description_add(description, "assumed", path, e2b__field_of(""));
    }
}

/* A record is ":MODE MODE NAME NAME STATUS\0PATH". What is deleted or unmerged has no new mode. */
void e2b__description_add_staged(e2b__description *description, e2b_bytes *listing) {
    e2b_bytes change = e2b__field_take(listing, '\0');
    e2b_bytes path = e2b__field_take(listing, '\0');
    e2b__field_take(&change, ' ');
    e2b_bytes mode = e2b__field_take(&change, ' ');
    e2b__field_take(&change, ' ');
    e2b_bytes name = e2b__field_take(&change, ' ');
    e2b__buffer entry = {0};
    e2b__buffer_format(&entry, "%.*s %.*s 0", (int)mode.size, mode.data, (int)name.size, name.data);
    add_index_fact(description, "staged", path, e2b__field_of(e2b__buffer_text(&entry)));
    description->facts.failed |= entry.failed;
    e2b__buffer_release(&entry);
}
