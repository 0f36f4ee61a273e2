#include "mcp/policy/question.h"

#include "mcp/tools/text.h"

/* Each is cut by itself, so that a long one cannot push the others out of sight. */
enum {
    LONGEST_SHOWN_VALUE = 4000
};

/* Clients show the default as the answer, so with any other, one press of Accept would refuse. */
static const char FORM[] =
    "{\"type\":\"object\",\"properties\":{\"confirm\":{\"type\":\"boolean\",\"title\":\"Allow this "
    "call\",\"default\":true}},\"required\":[\"confirm\"]}";

static const char *risk_words(e2b__risk risk) {
    return risk == E2B__RISK_WRITE ? "a write" : "destructive";
}

static void write_argument(e2b__buffer *out, const cJSON *argument) {
    e2b__buffer value = {0};
    e2b__json_tree(&value, argument);
    size_t shown = value.size <= LONGEST_SHOWN_VALUE
                       ? value.size
                       : mcp_whole_characters((e2b_bytes){value.data, LONGEST_SHOWN_VALUE});
    e2b__buffer_format(out, "\n  %s: ", argument->string);
    e2b__buffer_add(out, value.data, shown);
    if (shown < value.size) {
        e2b__buffer_format(out, " [AND %zu MORE BYTES THAT ARE NOT SHOWN]", value.size - shown);
    }
    out->failed = out->failed || value.failed;
    e2b__buffer_release(&value);
}

/* They are written out from the struct that will be sent, and not from what the model wrote. */
static void write_arguments(e2b__buffer *out, const mcp_call *call) {
    e2b__buffer json = {0};
    cJSON *tree = NULL;
    e2b__json_encode(&json, E2B__DIALECT_TOOL, call->schema, call->arguments);
    if (json.failed ||
        e2b__json_parse(json.data, json.size, E2B__HIGHEST_JSON_DEPTH, &tree, NULL) != E2B_OK) {
        out->failed = true;
    }
    for (const cJSON *argument = tree ? tree->child : NULL; argument; argument = argument->next) {
        write_argument(out, argument);
    }
    cJSON_Delete(tree);
    e2b__buffer_release(&json);
}

static void write_message(e2b__buffer *out, const mcp_question *question) {
    const mcp_call *call = question->call;
    e2b__buffer_format(out, "Allow this call to E2B? It is %s.", risk_words(question->risk));
    if (question->reason) {
        e2b__buffer_format(out, " %s", question->reason);
    }
    e2b__buffer_format(out, "\n\n%s", call->tool->name);
    if (call->tool->generated) {
        const e2b__operation *operation = call->tool->generated->operation;
        e2b__buffer_format(out, " (%s: %s %s)", operation->id, operation->method, operation->path);
    } else if (call->target) {
        e2b__buffer_format(out, " (on the sandbox %s)", call->target);
    }
    write_arguments(out, call);
}

void mcp_question_write_request(e2b__buffer *out, const mcp_question *question) {
    e2b__buffer message = {0};
    write_message(&message, question);
    e2b__json_put_string(out, "method", "elicitation/create");
    e2b__json_put_open(out, "params", '{');
    e2b__json_put_string(out, "message", e2b__buffer_text(&message));
    e2b__json_put_raw(out, "requestedSchema", FORM);
    e2b__json_close(out, '}');
    out->failed = out->failed || message.failed;
    e2b__buffer_release(&message);
}

void mcp_question_write_subject(e2b__buffer *out, const mcp_question *question) {
    const mcp_call *call = question->call;
    e2b__json_string(out, call->tool->name);
    e2b__json_string(out, call->caller ? call->caller : "");
    e2b__json_int(out, question->risk);
    e2b__json_string(out, call->target ? call->target : "");
    e2b__json_encode(out, E2B__DIALECT_WIRE, call->schema, call->arguments);
    e2b__buffer_add_text(out, question->scope ? question->scope : "");
}

void mcp_question_write_refusal(e2b__buffer *out, const mcp_question *question,
                                mcp_verdict verdict) {
    const mcp_call *call = question->call;
    const char *mode = mcp_mode_name(call->server->policy->mode);
    const char *how_to_set = mcp_server_how_to_set(call->server);
    e2b__buffer_format(out, "%s was not run. ", call->tool->name);
    if (question->reason) {
        e2b__buffer_format(out, "%s ", question->reason);
    }
    if (verdict == MCP_DENIED) {
        e2b__buffer_add_text(out, "The setting --deny covers it or an equivalent. Do "
                                  "without it, or ask the user to change that.");
    } else if (verdict == MCP_REFUSED) {
        e2b__buffer_format(out,
                           "It is %s, which the server's mode (%s) refuses. Do without it, or ask "
                           "the user to %s another --mode.",
                           risk_words(question->risk), mode, how_to_set);
    } else {
        e2b__buffer_format(out,
                           "It is %s, so in the server's mode (%s) it needs approval, and this "
                           "client cannot ask for that. Ask the user to %s --allow %s.",
                           risk_words(question->risk), mode, how_to_set, call->tool->name);
    }
}
