/* A tool call's reply. */
#include "base/secrets.h"
#include "mcp/tools/advice.h"

void mcp_call_add_note(mcp_call *call, const char *sentences) {
    if (sentences && !strstr(e2b__buffer_text(&call->note), sentences)) {
        e2b__buffer_format(&call->note, "%s%s", call->note.size > 0 ? " " : "", sentences);
    }
}

void mcp_call_add_image(mcp_call *call, const char *media_type, const char *base64) {
    e2b__json_open(&call->images, '{');
    e2b__json_put_string(&call->images, "type", "image");
    e2b__json_put_string(&call->images, "mimeType", media_type);
    e2b__json_put_string(&call->images, "data", base64);
    e2b__json_close(&call->images, '}');
}

static void write_text_block(e2b__buffer *out, const char *text) {
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "type", "text");
    e2b__json_put_string(out, "text", text);
    e2b__json_close(out, '}');
}

/* `second` may be NULL. */
static void write_content(e2b__buffer *out, const char *first, const char *second,
                          const e2b__buffer *images) {
    e2b__json_put_open(out, "content", '[');
    write_text_block(out, first);
    if (second) {
        write_text_block(out, second);
    }
    if (images->size > 0 && !images->failed) {
        e2b__json_raw(out, images->data);
    }
    e2b__json_close(out, ']');
}

static void fail(const mcp_call *call, const char *text) {
    e2b__buffer *out = mcp_result_begin(&call->request);
    write_content(out, text, NULL, &call->images);
    e2b__json_put_bool(out, "isError", true);
    mcp_result_end(&call->request);
}

static void fail_for_memory(const mcp_call *call) {
    fail(call, "The server ran out of memory for the result. The call may have taken effect.");
}

/* Twice, since some clients show only the one and some only the other. But beside
 * structuredContent, some drop images. */
static void give_object(const mcp_call *call) {
    e2b__buffer *out = mcp_result_begin(&call->request);
    write_content(out, call->result.data, NULL, &call->images);
    if (call->images.size == 0) {
        e2b__json_put_raw(out, "structuredContent", call->result.data);
    }
    mcp_result_end(&call->request);
}

/* In a block of its own, a model reads code unescaped. A client that was also given
 * structuredContent would show only that. */
static void give_text_apart(const mcp_call *call) {
    cJSON *result = NULL;
    e2b__buffer rest = {0};
    e2b_status status = e2b__json_parse(call->result.data, call->result.size,
                                        E2B__HIGHEST_JSON_DEPTH, &result, NULL);
    cJSON *text = cJSON_DetachItemFromObjectCaseSensitive(result, "text");
    if (status == E2B_OK) {
        e2b__json_tree(&rest, result);
    }
    if (status != E2B_OK || rest.failed) {
        fail_for_memory(call);
    } else {
        e2b__buffer *out = mcp_result_begin(&call->request);
        write_content(out, rest.data, cJSON_GetStringValue(text), &call->images);
        mcp_result_end(&call->request);
    }
    e2b__buffer_release(&rest);
    cJSON_Delete(text);
    cJSON_Delete(result);
}

/* Any `note` of the tool's own joins the call's. */
static void write_with_note(e2b__buffer *out, mcp_call *call, const cJSON *result) {
    const cJSON *member;
    mcp_call_add_note(call, e2b__json_member_text(result, "note"));
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "note", e2b__buffer_text(&call->note));
    cJSON_ArrayForEach(member, result) {
        if (strcmp(member->string, "note") != 0) {
            e2b__json_key(out, member->string);
            e2b__json_tree(out, member);
        }
    }
    e2b__json_close(out, '}');
}

static void put_note_in_result(mcp_call *call) {
    cJSON *result;
    e2b_status status = e2b__json_parse(e2b__buffer_text(&call->result), call->result.size,
                                        E2B__HIGHEST_JSON_DEPTH, &result, NULL);
    if (status == E2B_OK && cJSON_IsObject(result)) {
        e2b__buffer_truncate(&call->result, 0);
        write_with_note(&call->result, call, result);
    }
    call->result.failed = call->result.failed || call->note.failed || status == E2B_ERROR_NO_MEMORY;
    cJSON_Delete(result);
}

/* The library hides the key in what a server says, but a failure may also quote a command. */
static void add_without_key(e2b__buffer *out, const mcp_call *call, const char *text) {
    e2b_client *client = call->server->client;
    e2b__secrets secrets = {0};
    e2b__secrets_add(&secrets, client ? e2b_client_get_options(client)->api_key : NULL);
    out->failed = out->failed || secrets.values.failed;
    e2b__secrets_redact(&secrets, text, SIZE_MAX, out);
    e2b__secrets_release(&secrets);
}

static void explain(mcp_call *call, const e2b_error *error) {
    e2b__buffer *text = &call->notice;
    e2b__buffer_format(text, "%s failed: ", call->tool->name);
    add_without_key(text, call, error->message);
    if (*error->error_code) {
        e2b__buffer_format(text, " [%s]", error->error_code);
    }
    e2b__buffer_format(text, ". %s", call->advice ? call->advice : mcp_advice(call, error));
    if (call->note.size > 0) {
        e2b__buffer_format(text, "\nNote: %s", call->note.data);
    }
    if (call->result.size > 0) {
        e2b__buffer_add_text(text, "\nBefore that: ");
        add_without_key(text, call, call->result.data);
    }
}

void mcp_call_reply(mcp_call *call, const e2b_error *error) {
    if (error->kind != E2B_OK && call->ending == MCP_ENDS_PLAINLY) {
        explain(call, error);
    } else if (error->kind == E2B_OK && (call->note.size > 0 || call->note.failed)) {
        put_note_in_result(call);
    }
    mcp_channel *channel = call->request.exchange->channel;
    if (channel->deliver) {
        channel->deliver(channel, call, error);
    } else if (call->result.failed || call->images.failed || call->notice.failed) {
        fail_for_memory(call);
    } else if (call->ending == MCP_ENDS_BAD_TICKET) {
        mcp_reply_error(&call->request, MCP_INVALID_PARAMS,
                        "requestState is unknown, used, expired or for another call", NULL);
    } else if (call->ending == MCP_ENDS_ASKING) {
        e2b__json_raw(mcp_result_begin(&call->request), call->notice.data);
        mcp_result_end_asking(&call->request);
    } else if (error->kind != E2B_OK) {
        fail(call, call->notice.data);
    } else if (call->sets_text_apart && !channel->wants_one_object) {
        give_text_apart(call);
    } else {
        give_object(call);
    }
}
