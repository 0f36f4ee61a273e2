#include "mcp/policy/question.h"

#include "mcp/state/record.h"
#include "mcp/tools/text.h"

/* Each is cut by itself, so that a long one cannot push the others out of sight. */
enum {
    LONGEST_IN_MESSAGE = 4000,
    LONGEST_ON_PAGE = 16000
};

/* Clients show the default as the answer, so with any other, one press of Accept would refuse. */
static const char FORM[] =
    "{\"type\":\"object\",\"properties\":{\"confirm\":{\"type\":\"boolean\",\"title\":\"Allow this "
    "call\",\"default\":true}},\"required\":[\"confirm\"]}";

static const char *risk_words(e2b__risk risk) {
    return risk == E2B__RISK_WRITE ? "a write" : "destructive";
}

/* Adds what is in `value`, which it releases. True if some is left out. */
static bool add_shortened(e2b__buffer *out, e2b__buffer *value, size_t longest) {
    size_t shown = value->size <= longest ? value->size
                                          : mcp_whole_characters((e2b_bytes){value->data, longest});
    e2b__buffer_add(out, value->data, shown);
    bool is_cut = shown < value->size;
    if (is_cut) {
        e2b__buffer_format(out, " [AND %zu MORE BYTES THAT ARE NOT SHOWN]", value->size - shown);
    }
    out->failed = out->failed || value->failed;
    e2b__buffer_release(value);
    return is_cut;
}

/* They are written out from the struct that will be sent, and not from what the model wrote. */
static cJSON *shown_arguments(e2b__buffer *out, const mcp_call *call) {
    e2b__buffer json = {0};
    cJSON *tree = NULL;
    e2b__json_encode(&json, E2B__DIALECT_TOOL, call->schema, call->arguments);
    if (json.failed ||
        e2b__json_parse(json.data, json.size, E2B__HIGHEST_JSON_DEPTH, &tree, NULL) != E2B_OK) {
        out->failed = true;
    }
    e2b__buffer_release(&json);
    return tree;
}

static void write_arguments(e2b__buffer *out, const mcp_call *call) {
    cJSON *tree = shown_arguments(out, call);
    for (const cJSON *argument = tree ? tree->child : NULL; argument; argument = argument->next) {
        e2b__buffer value = {0};
        e2b__json_tree(&value, argument);
        e2b__buffer_format(out, "\n  %s: ", argument->string);
        add_shortened(out, &value, LONGEST_IN_MESSAGE);
    }
    cJSON_Delete(tree);
}

static bool put_shortened(e2b__buffer *out, const char *name, e2b__buffer *value) {
    e2b__buffer shown = {0};
    bool is_cut = add_shortened(&shown, value, LONGEST_ON_PAGE);
    e2b__json_put_string(out, name, e2b__buffer_text(&shown));
    out->failed = out->failed || shown.failed;
    e2b__buffer_release(&shown);
    return is_cut;
}

/* Every line gets its mark, so that no text can pass for a line of another kind. */
static void add_marked(e2b__buffer *out, char mark, const char *text) {
    while (text && *text) {
        size_t size = strcspn(text, "\n");
        e2b__buffer_add_char(out, mark);
        e2b__buffer_add(out, text, size);
        e2b__buffer_add_char(out, '\n');
        text += size + (text[size] == '\n');
    }
}

/* An edit takes from the call what it does not say itself. */
static const cJSON *setting_of(const cJSON *edit, const cJSON *arguments, const char *name) {
    const cJSON *own = e2b__json_member(edit, name);
    return own ? own : e2b__json_member(arguments, name);
}

static void add_edit(e2b__buffer *out, const cJSON *edit, const cJSON *arguments) {
    add_marked(out, '@', cJSON_GetStringValue(setting_of(edit, arguments, "path")));
    if (cJSON_IsTrue(setting_of(edit, arguments, "all"))) {
        add_marked(out, '@', "(at every match)");
    }
    add_marked(out, '-', e2b__json_member_text(edit, "old"));
    add_marked(out, '+', e2b__json_member_text(edit, "new"));
}

static bool put_diff(e2b__buffer *out, const cJSON *arguments) {
    e2b__buffer diff = {0};
    const cJSON *edits = e2b__json_member(arguments, "edits");
    for (const cJSON *edit = edits && edits->child ? edits->child : arguments; edit;
         edit = edit->next) {
        add_edit(&diff, edit, arguments);
    }
    return put_shortened(out, "diff", &diff);
}

void mcp_question_write_record(e2b__buffer *out, const mcp_question *question) {
    const mcp_call *call = question->call;
    const e2b__tool *generated = call->tool->generated;
    mcp_record_put(out,
                   MCP_PAIRS({"tool", call->tool->name},
                             {"operation", generated ? generated->operation->id : NULL},
                             {"risk", question->risk == E2B__RISK_WRITE ? "write" : "destructive"},
                             {"mode", mcp_mode_name(call->server->policy->mode)},
                             {"reason", question->reason}, {"caller", call->caller},
                             {"callerName", call->request.exchange->channel->caller_name},
                             {"sandbox", call->sandbox_id}));
    cJSON *tree = shown_arguments(out, call);
    bool is_cut = false;
    e2b__json_put_open(out, "arguments", '{');
    for (const cJSON *argument = tree ? tree->child : NULL; argument; argument = argument->next) {
        e2b__buffer value = {0};
        if (cJSON_IsString(argument)) {
            e2b__buffer_add_text(&value, argument->valuestring);
        } else {
            e2b__json_tree(&value, argument);
        }
        is_cut |= put_shortened(out, argument->string, &value);
    }
    e2b__json_close(out, '}');
    if (mcp_tool_is(call->tool, "edit_file")) {
        is_cut |= put_diff(out, tree);
    }
    if (is_cut) {
        e2b__json_put_raw(out, "isCut", "true");
    }
    cJSON_Delete(tree);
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
