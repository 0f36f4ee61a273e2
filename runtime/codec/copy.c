#include "codec/copy.h"

#include "base/fail.h"
#include "codec/json_parse.h"

#include <string.h>

typedef struct copier {
    e2b__arena *arena;
    int depth;
    e2b_error *error;
} copier;

static e2b_status own_value(copier self, const e2b__schema *schema, void *value);

/* Points `member`, a pointer of any type, at a copy of its `size` bytes. NULL stays NULL. */
static e2b_status own_memory(copier self, void *member, size_t size, char **copy) {
    memcpy(copy, member, sizeof *copy);
    if (!*copy) {
        return E2B_OK;
    }
    *copy = e2b__arena_copy(self.arena, *copy, size);
    memcpy(member, copy, sizeof *copy);
    return *copy ? E2B_OK : E2B__FAIL_MEMORY(self.error);
}

static e2b_status own_text(copier self, void *member) {
    const char *text = *(const char **)member;
    return own_memory(self, member, text ? strlen(text) : 0, &(char *){NULL});
}

static e2b_status own_items(copier self, const e2b__schema *item, void *member, size_t count) {
    size_t size;
    char *items;
    if (__builtin_mul_overflow(count, item->size, &size)) {
        return E2B__FAIL_MEMORY(self.error);
    }
    E2B__TRY(own_memory(self, member, size, &items));
    for (size_t i = 0; items && i < count; i++) {
        E2B__TRY(own_value(self, item, items + i * item->size));
    }
    return E2B_OK;
}

static e2b_status own_object(copier self, const e2b__schema *schema, char *object) {
    /* A caller's structs may point in a circle. */
    if (++self.depth > E2B__HIGHEST_JSON_DEPTH) {
        return E2B__FAIL(self.error, E2B_ERROR_LIMIT, "the value is nested more than %d deep",
                         E2B__HIGHEST_JSON_DEPTH);
    }
    if (schema->is_result && schema->discriminator) {
        E2B__TRY(own_text(self, object));
    }
    for (size_t i = 0; i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        E2B__TRY(field->flags & E2B__FIELD_POINTER
                     ? own_items(self, field->schema, object + field->offset, 1)
                     : own_value(self, field->schema, object + field->offset));
        if (field->text_offset > 0) {
            E2B__TRY(own_text(self, object + field->text_offset));
        }
    }
    return E2B_OK;
}

static e2b_status own_value(copier self, const e2b__schema *schema, void *value) {
    switch (schema->kind) {
    case E2B__KIND_STRING:
    case E2B__KIND_JSON:
    case E2B__KIND_JSON_OBJECT:
        return own_text(self, value);
    case E2B__KIND_BYTES:
        return own_memory(self, value, ((e2b_bytes *)value)->size, &(char *){NULL});
    case E2B__KIND_LIST:
    case E2B__KIND_MAP:
        return own_items(self, schema->item, value, e2b__items_get(value).count);
    case E2B__KIND_OBJECT:
    case E2B__KIND_UNION:
        return own_object(self, schema, value);
    default:
        return E2B_OK;
    }
}

e2b_status e2b__value_copy(const e2b__schema *schema, void *copy, const void *value,
                           e2b__arena *arena, e2b_error *error) {
    memmove(copy, value, schema->size);
    return own_value((copier){arena, 0, error}, schema, copy);
}
