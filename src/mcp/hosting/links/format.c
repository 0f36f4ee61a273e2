#include "mcp/hosting/links/format.h"

#include "base/fail.h"
#include "base/saved_text.h"
#include "codec/json_write.h"

#include <inttypes.h>
#include <string.h>

#define MALFORMED(error, ...) E2B__FAIL(error, E2B_ERROR_MALFORMED, __VA_ARGS__)
/* An empty secret under this context tells a wrong master key from a damaged link. */
#define KEY_CHECK_CONTEXT "e2b-mcp links"

enum {
    FORMAT = 2,
    DEEPEST = 8
};

void mcp_link_write_settings(e2b__buffer *out, const mcp_link *link) {
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        if (setting->kind == MCP_SETTING_TEXT) {
            if (*mcp_link_text(link, setting)) {
                e2b__json_put_string(out, setting->member, *mcp_link_text(link, setting));
            }
        } else if (mcp_link_list(link, setting)->count > 0) {
            e2b__json_put_open(out, setting->member, '[');
            for (size_t i = 0; i < mcp_link_list(link, setting)->count; i++) {
                e2b__json_string(out, mcp_link_list(link, setting)->items[i]);
            }
            e2b__json_close(out, ']');
        }
    }
    if (link->max_sandboxes.present) {
        e2b__json_put_int(out, "maxSandboxes", link->max_sandboxes.value);
    }
    e2b__json_put_int(out, "rate", link->rate);
}

/* A key is sealed to all else in its link. So without the master key, nobody can widen a mode, swap
 * in a token of their own, or have the key sent to their own host. */
static void write_context(e2b__buffer *out, const mcp_link *link) {
    e2b__json_open(out, '{');
    mcp_link_write_settings(out, link);
    e2b__json_put_string(out, "tokenSha256", link->token_hash);
    e2b__json_close(out, '}');
}

static void write_link(e2b__buffer *out, const mcp_link *link, const mcp_master_key *key) {
    e2b__buffer context = {0};
    write_context(&context, link);
    if (context.failed) {
        out->failed = true;
    } else {
        e2b__buffer_add(out, context.data, context.size - strlen("}"));
        e2b__buffer_add_text(out, ",\"sealedKey\":\"");
        mcp_seal(out, key, link->key, context.data);
        e2b__buffer_add_text(out, "\"}");
    }
    e2b__buffer_release(&context);
}

/* The oldest that can hold them, so that replicas can be upgraded one at a time. */
static int format_for(const e2b__ring *links) {
    E2B__FOR_EACH(mcp_link, link, links, node) {
        if (!*link->key || link->owners.count > 0 || link->excluded.count > 0 ||
            link->invitations.count > 0 || link->max_mode || link->max_toolsets.count > 0 ||
            link->labels || link->sees || link->max_sandboxes.present) {
            return 2;
        }
    }
    return 1;
}

void mcp_links_write(e2b__buffer *out, const e2b__ring *links, const mcp_master_key *key) {
    e2b__buffer_format(out, "{\"format\":%d,\"keyCheck\":\"", format_for(links));
    mcp_seal(out, key, "", KEY_CHECK_CONTEXT);
    e2b__buffer_add_text(out, "\",\"links\":[");
    E2B__FOR_EACH(mcp_link, link, links, node) {
        e2b__buffer_add_text(out, links->next == &link->node ? "\n" : ",\n");
        write_link(out, link, key);
    }
    e2b__buffer_add_text(out, "\n]}\n");
}

static e2b_status read_text(const char **text, e2b__arena *arena, const cJSON *node,
                            const char *name, e2b_error *error) {
    if (!cJSON_IsString(node)) {
        return MALFORMED(error, "%s must be a string", name);
    }
    *text = e2b__arena_text(arena, node->valuestring);
    return *text ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status read_list(e2b_string_list *list, e2b__arena *arena, const cJSON *node,
                            e2b_error *error) {
    if (!cJSON_IsArray(node)) {
        return MALFORMED(error, "%s must be an array", node->string);
    }
    const char **items = e2b__arena_array(arena, (size_t)cJSON_GetArraySize(node), sizeof *items);
    if (!items) {
        return E2B__FAIL_MEMORY(error);
    }
    *list = (e2b_string_list){items, 0};
    for (const cJSON *item = node->child; item; item = item->next) {
        E2B__TRY(read_text(&items[list->count++], arena, item, "each item of a list", error));
    }
    return E2B_OK;
}

static e2b_status read_count(int64_t *count, const cJSON *node, e2b_error *error) {
    return e2b__json_as_int64(node, count) && *count >= 0 && *count <= INT32_MAX
               ? E2B_OK
               : MALFORMED(error, "%s must be a number from 0 to %d", node->string, INT32_MAX);
}

static e2b_status read_member(mcp_link *link, const char **sealed, const cJSON *node,
                              e2b_error *error) {
    e2b__arena *arena = e2b__owner_arena(link);
    const char *name = node->string;
    for (const mcp_setting *setting = mcp_settings; setting->member; setting++) {
        if (strcmp(name, setting->member) == 0) {
            return setting->kind == MCP_SETTING_TEXT
                       ? read_text(mcp_link_text(link, setting), arena, node, name, error)
                       : read_list(mcp_link_list(link, setting), arena, node, error);
        }
    }
    if (strcmp(name, "rate") == 0) {
        return read_count(&link->rate, node, error);
    }
    if (strcmp(name, "maxSandboxes") == 0) {
        link->max_sandboxes.present = true;
        return read_count(&link->max_sandboxes.value, node, error);
    }
    if (strcmp(name, "tokenSha256") == 0) {
        return read_text(&link->token_hash, arena, node, name, error);
    }
    /* What we do not know may be a restriction, and rewriting the file would lose it. */
    return strcmp(name, "sealedKey") == 0 ? read_text(sealed, arena, node, name, error)
                                          : MALFORMED(error, "\"%s\" is not a setting", name);
}

static e2b_status unseal_key(mcp_link *link, const char *sealed, const mcp_master_key *key,
                             e2b_error *error) {
    e2b__buffer text = {0};
    write_context(&text, link);
    const char *context = e2b__arena_take(e2b__owner_arena(link), &text);
    e2b_status status =
        context ? mcp_unseal(&link->key, e2b__owner_arena(link), key, sealed, context, error)
                : E2B__FAIL_MEMORY(error);
    return status != E2B_ERROR_AUTHENTICATION
               ? status
               : MALFORMED(error,
                           "%s is damaged or was changed by hand; only `e2b-mcp links` can "
                           "change a link",
                           link->name);
}

static e2b_status read_link(mcp_link *link, const e2b__ring *others, const cJSON *object,
                            const mcp_master_key *key, e2b_error *error) {
    const char *sealed = NULL;
    for (const cJSON *node = cJSON_IsObject(object) ? object->child : NULL; node;
         node = node->next) {
        E2B__TRY(read_member(link, &sealed, node, error));
    }
    if (!link->name || !link->token_hash || !sealed) {
        return MALFORMED(error, "it must be an object with name, tokenSha256 and sealedKey");
    }
    if (mcp_links_find(others, link->name)) {
        return MALFORMED(error, "the name %s is used twice", link->name);
    }
    E2B__TRY(mcp_link_check(link, error));
    return unseal_key(link, sealed, key, error);
}

static e2b_status read_links(e2b__ring *links, const cJSON *array, const mcp_master_key *key,
                             e2b_error *error) {
    if (cJSON_GetArraySize(array) > MCP_MOST_LINKS) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "it holds more than %d links", MCP_MOST_LINKS);
    }
    size_t index = 0;
    for (const cJSON *object = array->child; object; object = object->next, index++) {
        mcp_link *link = e2b__owner_new(sizeof *link);
        e2b_status status =
            link ? read_link(link, links, object, key, error) : E2B__FAIL_MEMORY(error);
        if (status != E2B_OK) {
            e2b_free(link);
            status = status == E2B_ERROR_CONFIGURATION ? E2B_ERROR_MALFORMED : status;
            return E2B__FAIL(error, status, "links[%zu]: %s", index, error->message);
        }
        e2b__ring_append(links, &link->node);
    }
    return E2B_OK;
}

static e2b_status read_file(e2b__ring *links, const cJSON *file, const mcp_master_key *key,
                            e2b__arena *arena, e2b_error *error) {
    int64_t format = 0;
    if (e2b__json_as_int64(e2b__json_member(file, "format"), &format) && format > FORMAT) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "it has format %" PRId64 ", and this release reads up to %d: upgrade it",
                         format, FORMAT);
    }
    const char *check = e2b__json_member_text(file, "keyCheck");
    const cJSON *array = e2b__json_member(file, "links");
    if (format < 1 || !check || !cJSON_IsArray(array) || cJSON_GetArraySize(file) != 3) {
        return MALFORMED(error, "it is not a links file, which holds format, keyCheck and links");
    }
    e2b_status status = mcp_unseal(&check, arena, key, check, KEY_CHECK_CONTEXT, error);
    if (status == E2B_ERROR_AUTHENTICATION) {
        return E2B__FAIL(error, status, "the master key is not the one that it was sealed with");
    }
    return status == E2B_OK ? read_links(links, array, key, error) : status;
}

e2b_status mcp_links_parse(e2b__ring *links, e2b_bytes saved, const mcp_master_key *key,
                           e2b_error *error) {
    e2b__arena arena = {0};
    char *text;
    cJSON *file = NULL;
    e2b_status status = e2b__saved_text_decode(saved, &arena, &text, error);
    if (status == E2B_OK) {
        status = e2b__json_parse(text, strlen(text), DEEPEST, &file, error);
    }
    if (status == E2B_OK) {
        status = read_file(links, file, key, &arena, error);
    } else if (status != E2B_ERROR_NO_MEMORY) {
        e2b__error_prefix(error, "it is damaged");
    }
    if (status != E2B_OK) {
        mcp_links_release(links);
    }
    cJSON_Delete(file);
    e2b__arena_release(&arena);
    return status;
}
