/* `e2b-mcp call`: one tool, through the same session and modes as any client's call. */
#include "mcp/cli/commands.h"

#include "base/fail.h"
#include "common/loop/ending.h"
#include "mcp/protocol/jsonrpc.h"

#include <stdio.h>
#include <string.h>

typedef struct caller {
    mcp_channel channel;
    bool is_answered;
    e2b__buffer reply;
} caller;

static void ignore(mcp_channel *channel, const char *message, size_t size) {
    (void)channel, (void)message, (void)size;
}

static void keep_reply(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    (void)error_code;
    caller *self = (caller *)channel;
    self->is_answered = true;
    e2b__buffer_add(&self->reply, reply, size);
}

static e2b_status read_text(const mcp_options *options, e2b__buffer *text, e2b_error *error) {
    const char *given = options->line.operand_count > 1 ? options->line.operands[1] : "{}";
    if (strcmp(given, "-") != 0) {
        e2b__buffer_add_text(text, given);
        return text->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
    }
    char block[BUFSIZ];
    for (size_t size; !text->failed && text->size <= options->max_message_size &&
                      (size = fread(block, 1, sizeof block, stdin)) > 0;) {
        e2b__buffer_add(text, block, size);
    }
    if (text->failed) {
        return E2B__FAIL_MEMORY(error);
    }
    if (text->size > options->max_message_size) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the input is larger than --max-message-size");
    }
    return ferror(stdin) ? E2B__FAIL_ERRNO(error, "read standard input") : E2B_OK;
}

static e2b_status write_request(const mcp_options *options, e2b__buffer *out, e2b_error *error) {
    e2b__buffer text = {0};
    cJSON *arguments = NULL;
    e2b_status status = read_text(options, &text, error);
    if (status == E2B_OK &&
        e2b__json_parse(e2b__buffer_text(&text), text.size, (int)options->max_json_depth,
                        &arguments, error) != E2B_OK) {
        status = E2B__FAIL(error, E2B_ERROR_CONFIGURATION, "the arguments: %s", error->message);
    }
    if (status == E2B_OK) {
        e2b__buffer_add_text(
            out, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{");
        e2b__json_put_string(out, "name", options->line.operands[0]);
        e2b__json_key(out, "arguments");
        e2b__json_tree(out, arguments);
        e2b__buffer_add_text(out, "}}");
    }
    cJSON_Delete(arguments);
    e2b__buffer_release(&text);
    return status == E2B_OK && out->failed ? E2B__FAIL_MEMORY(error) : status;
}

static e2b_status exchange(const mcp_options *options, const e2b__buffer *request, caller *self,
                           e2b_error *error) {
    event_loop loop;
    mcp_server server;
    mcp_session session;
    E2B__TRY(loop_open(&loop, error));
    ending_catch(ENDING_ANY_SECOND);
    mcp_server_open(&server, options, &loop);
    mcp_session_open(&session, &server);
    mcp_session_receive(&session, &self->channel, request->data, request->size);
    while (!self->is_answered && ending_signal() == 0) {
        loop_turn(&loop, E2B__NEVER);
    }
    mcp_session_end(&session);
    mcp_server_close(&server);
    loop_close(&loop);
    ending_finish();
    return self->reply.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

/* The result's text, and then any image as the JSON of its block, each on a line. */
static e2b_status write_outcome(const cJSON *reply, e2b__buffer *out, e2b_error *error) {
    const cJSON *result = e2b__json_member(reply, "result");
    const char *refusal = e2b__json_member_text(e2b__json_member(reply, "error"), "message");
    if (refusal) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION, "%s", refusal);
    }
    const cJSON *block;
    cJSON_ArrayForEach(block, e2b__json_member(result, "content")) {
        if (e2b__json_member_text(block, "text")) {
            e2b__buffer_add_text(out, e2b__json_member_text(block, "text"));
        } else {
            e2b__json_tree(out, block);
        }
        e2b__buffer_add_char(out, '\n');
    }
    return cJSON_IsTrue(e2b__json_member(result, "isError"))
               ? E2B__FAIL(error, E2B_ERROR_SERVER, "%s", "")
               : E2B_OK;
}

e2b_status mcp_command_call(cli *self) {
    const mcp_options *options = &self->options;
    e2b_error *error = &self->error;
    caller peer = {.channel = {.send = ignore, .finish = keep_reply, .wants_one_object = true}};
    e2b__buffer request = {0};
    cJSON *reply = NULL;
    e2b_status status = write_request(options, &request, error);
    if (status == E2B_OK) {
        status = exchange(options, &request, &peer, error);
    }
    if (status == E2B_OK) {
        status = e2b__json_parse(e2b__buffer_text(&peer.reply), peer.reply.size,
                                 E2B__HIGHEST_JSON_DEPTH, &reply, error);
    }
    if (status == E2B_OK) {
        status = write_outcome(reply, &self->out, error);
    }
    cJSON_Delete(reply);
    e2b__buffer_release(&peer.reply);
    e2b__buffer_release(&request);
    return status;
}

void mcp_write_tool_names(e2b__buffer *out) {
    mcp_catalogue catalogue;
    e2b_error error;
    if (mcp_catalogue_init(&catalogue, &error) != E2B_OK) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < catalogue.count; i++) {
        e2b__buffer_format(out, "%s ", catalogue.tools[i].name);
    }
    mcp_catalogue_release(&catalogue);
}
