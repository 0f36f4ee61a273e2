#include "mcp/state/record.h"

/* The tree is copied into the arena, since an adopted owner cannot run a release of its own. */
static cJSON *copy_tree(e2b__arena *arena, const cJSON *node) {
    cJSON *copy = e2b__arena_array(arena, 1, sizeof *copy);
    if (!copy || (node->string && !(copy->string = e2b__arena_text(arena, node->string))) ||
        (node->valuestring && !(copy->valuestring = e2b__arena_text(arena, node->valuestring)))) {
        return NULL;
    }
    copy->type = node->type;
    cJSON **end = &copy->child;
    for (const cJSON *child = node->child; child; child = child->next) {
        if (!(*end = copy_tree(arena, child))) {
            return NULL;
        }
        end = &(*end)->next;
    }
    return copy;
}

const cJSON *mcp_record_read(void *owner, const char *text) {
    cJSON *tree = NULL;
    bool is_object =
        text &&
        e2b__json_parse(text, strlen(text), E2B__DEFAULT_JSON_DEPTH, &tree, NULL) == E2B_OK &&
        cJSON_IsObject(tree);
    const cJSON *record = is_object ? copy_tree(e2b__owner_arena(owner), tree) : NULL;
    cJSON_Delete(tree);
    return record;
}

const char *mcp_record_text(const cJSON *record, const char *name) {
    const char *text = e2b__json_member_text(record, name);
    return text ? text : "";
}

int64_t mcp_record_int(const cJSON *record, const char *name) {
    int64_t value;
    return e2b__json_as_int64(e2b__json_member(record, name), &value) ? value : 0;
}

void mcp_record_put(e2b__buffer *out, e2b_string_map members) {
    for (size_t i = 0; i < members.count; i++) {
        if (members.items[i].value) {
            e2b__json_put_string(out, members.items[i].key, members.items[i].value);
        }
    }
}

const char *mcp_record_write(e2b__task *task, e2b_string_map members) {
    e2b__buffer text = {0};
    e2b__json_open(&text, '{');
    mcp_record_put(&text, members);
    e2b__json_close(&text, '}');
    return e2b__task_take(task, &text);
}
