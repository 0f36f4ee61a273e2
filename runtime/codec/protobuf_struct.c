#include "codec/protobuf_struct.h"

#include "base/utf8.h"
#include "codec/json_write.h"
#include "codec/scalar_text.h"

#include <math.h>

/* A field's tag is its number and how it is carried. */
enum {
    VARINT = 0,
    FIXED64 = 1,
    SIZED = 2,
    FIXED32 = 5,
    CARRIER_BITS = 3,

    ITEM_TAG = 1 << CARRIER_BITS | SIZED, /* Of a Struct's entries, and of a list's values. */
    KEY_TAG = 1 << CARRIER_BITS | SIZED,
    VALUE_TAG = 2 << CARRIER_BITS | SIZED,

    NULL_TAG = 1 << CARRIER_BITS | VARINT,
    NUMBER_TAG = 2 << CARRIER_BITS | FIXED64,
    STRING_TAG = 3 << CARRIER_BITS | SIZED,
    BOOL_TAG = 4 << CARRIER_BITS | VARINT,
    STRUCT_TAG = 5 << CARRIER_BITS | SIZED,
    LIST_TAG = 6 << CARRIER_BITS | SIZED
};

typedef struct wire_field {
    uint64_t tag;
    uint64_t number;
    e2b_bytes bytes;
} wire_field;

static void write_varint(e2b__buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        e2b__buffer_add_char(out, (char)(number | 0x80));
    }
    e2b__buffer_add_char(out, (char)number);
}

/* Releases `content`. */
static void write_sized(e2b__buffer *out, uint64_t tag, e2b__buffer *content) {
    write_varint(out, tag);
    write_varint(out, content->size);
    e2b__buffer_add(out, e2b__buffer_text(content), content->size);
    out->failed = out->failed || content->failed;
    e2b__buffer_release(content);
}

static void write_text(e2b__buffer *out, uint64_t tag, const char *text) {
    e2b__buffer bytes = {0};
    char *space = e2b__buffer_extend(&bytes, strlen(text));
    if (space) {
        e2b__buffer_truncate(&bytes, e2b__text_to_bytes(space, text));
    }
    write_sized(out, tag, &bytes);
}

static void write_number(e2b__buffer *out, const char *text) {
    double number;
    if (!e2b__double_parse(text, &number)) {
        number = *text == '-' ? -INFINITY : INFINITY;
    }
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    write_varint(out, NUMBER_TAG);
    for (size_t i = 0; i < sizeof bits; i++) {
        e2b__buffer_add_char(out, (char)(bits >> 8 * i));
    }
}

static void write_value(e2b__buffer *out, const cJSON *node);

static void write_items(e2b__buffer *out, const cJSON *container) {
    for (const cJSON *node = container->child; node; node = node->next) {
        e2b__buffer value = {0};
        e2b__buffer entry = {0};
        write_value(&value, node);
        if (cJSON_IsObject(container)) {
            write_text(&entry, KEY_TAG, node->string);
            write_sized(&entry, VALUE_TAG, &value);
        }
        write_sized(out, ITEM_TAG, cJSON_IsObject(container) ? &entry : &value);
    }
}

static void write_value(e2b__buffer *out, const cJSON *node) {
    if (cJSON_IsObject(node) || cJSON_IsArray(node)) {
        e2b__buffer items = {0};
        write_items(&items, node);
        write_sized(out, cJSON_IsObject(node) ? STRUCT_TAG : LIST_TAG, &items);
    } else if (cJSON_IsString(node)) {
        write_text(out, STRING_TAG, node->valuestring);
    } else if (cJSON_IsRaw(node)) {
        write_number(out, node->valuestring);
    } else {
        write_varint(out, cJSON_IsNull(node) ? NULL_TAG : BOOL_TAG);
        write_varint(out, cJSON_IsTrue(node) != 0);
    }
}

void e2b__pb_struct_encode(e2b__buffer *out, e2b_json json, bool is_struct) {
    cJSON *tree;
    if (e2b__json_parse(json, strlen(json), E2B__HIGHEST_JSON_DEPTH, &tree, NULL) != E2B_OK) {
        out->failed = true;
        return;
    }
    (is_struct ? write_items : write_value)(out, tree);
    cJSON_Delete(tree);
}

static bool take_bytes(e2b_bytes *rest, uint64_t size, e2b_bytes *taken) {
    if (size > rest->size) {
        return false;
    }
    *taken = (e2b_bytes){rest->data, (size_t)size};
    *rest = (e2b_bytes){rest->data + size, rest->size - (size_t)size};
    return true;
}

static bool take_varint(e2b_bytes *rest, uint64_t *number) {
    e2b_bytes byte;
    *number = 0;
    for (int shift = 0; shift < 64 && take_bytes(rest, 1, &byte); shift += 7) {
        *number |= (uint64_t)(*byte.data & 0x7f) << shift;
        if (!(*byte.data & 0x80)) {
            return true;
        }
    }
    return false;
}

static bool take_field(e2b_bytes *rest, wire_field *field) {
    *field = (wire_field){.bytes.data = ""};
    if (!take_varint(rest, &field->tag)) {
        return false;
    }
    switch (field->tag & ((1 << CARRIER_BITS) - 1)) {
    case VARINT:
        return take_varint(rest, &field->number);
    case FIXED64:
        return take_bytes(rest, sizeof(uint64_t), &field->bytes);
    case SIZED:
        return take_varint(rest, &field->number) && take_bytes(rest, field->number, &field->bytes);
    case FIXED32:
        return take_bytes(rest, sizeof(uint32_t), &field->bytes);
    default:
        return false;
    }
}

static bool read_text(e2b__buffer *json, e2b_bytes text) {
    e2b__json_string_sized(json, text.data, text.size);
    return e2b__utf8_is_valid(text.data, text.size);
}

static bool read_number(e2b__buffer *json, e2b_bytes bytes) {
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        bits |= (uint64_t)(unsigned char)bytes.data[i] << 8 * i;
    }
    double number;
    memcpy(&number, &bits, sizeof number);
    e2b__json_separate(json);
    e2b__double_write(json, number);
    return isfinite(number);
}

static bool read_value(e2b__buffer *json, e2b_bytes encoded, int depth);

static bool read_entry(e2b__buffer *json, e2b_bytes encoded, int depth) {
    e2b_bytes key = {"", 0};
    e2b_bytes value = {"", 0};
    for (wire_field field; encoded.size > 0;) {
        if (!take_field(&encoded, &field)) {
            return false;
        }
        key = field.tag == KEY_TAG ? field.bytes : key;
        value = field.tag == VALUE_TAG ? field.bytes : value;
    }
    bool is_valid = read_text(json, key);
    e2b__buffer_add_char(json, ':');
    return is_valid && read_value(json, value, depth);
}

static bool read_items(e2b__buffer *json, e2b_bytes encoded, bool is_struct, int depth) {
    bool is_valid = depth < E2B__DEFAULT_JSON_DEPTH;
    e2b__json_open(json, is_struct ? '{' : '[');
    for (wire_field field; is_valid && encoded.size > 0;) {
        is_valid = take_field(&encoded, &field) &&
                   (field.tag != ITEM_TAG ||
                    (is_struct ? read_entry : read_value)(json, field.bytes, depth + 1));
    }
    e2b__json_close(json, is_struct ? '}' : ']');
    return is_valid;
}

static bool is_kind_of_value(uint64_t tag) {
    return tag == NULL_TAG || tag == NUMBER_TAG || tag == STRING_TAG || tag == BOOL_TAG ||
           tag == STRUCT_TAG || tag == LIST_TAG;
}

/* The last kind counts, as in any oneof. With none, it is null. */
static bool read_value(e2b__buffer *json, e2b_bytes encoded, int depth) {
    wire_field kind = {.tag = NULL_TAG};
    for (wire_field field; encoded.size > 0;) {
        if (!take_field(&encoded, &field)) {
            return false;
        }
        kind = is_kind_of_value(field.tag) ? field : kind;
    }
    switch (kind.tag) {
    case NULL_TAG:
        e2b__json_raw(json, "null");
        return true;
    case BOOL_TAG:
        e2b__json_bool(json, kind.number != 0);
        return true;
    case NUMBER_TAG:
        return read_number(json, kind.bytes);
    case STRING_TAG:
        return read_text(json, kind.bytes);
    default:
        return read_items(json, kind.bytes, kind.tag == STRUCT_TAG, depth);
    }
}

bool e2b__pb_struct_decode(e2b__buffer *json, e2b_bytes encoded, bool is_struct) {
    return is_struct ? read_items(json, encoded, true, 0) : read_value(json, encoded, 0);
}
