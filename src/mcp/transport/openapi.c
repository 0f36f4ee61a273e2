/* /v1/openapi.json, from the generated definitions of the tools that the caller is offered. */
#include "mcp/transport/rest.h"

#include <string.h>

static const char INFO[] = "{\"title\":\"E2B sandboxes\",\"version\":\"" E2B_VERSION "\"}";

static const char RESPONSES[] = "{\"200\":{\"$ref\":\"#/components/responses/Result\"},"
                                "\"default\":{\"$ref\":\"#/components/responses/Error\"}}";

static const char RESPONSES_WITH_PENDING[] =
    "{\"200\":{\"$ref\":\"#/components/responses/Result\"},"
    "\"202\":{\"$ref\":\"#/components/responses/Error\",\"description\":\"It has not run, and "
    "waits "
    "for a person's approval. The code is pending. Make the same call again.\"},"
    "\"default\":{\"$ref\":\"#/components/responses/Error\"}}";

static const char COMPONENTS[] =
    "{\"securitySchemes\":{\"token\":{\"type\":\"http\",\"scheme\":\"bearer\"}},"
    "\"parameters\":{\"link\":{\"name\":\"link\",\"in\":\"query\",\"schema\":{\"type\":\"string\"},"
    "\"description\":\"Which link to use, for a caller who has several.\"}},"
    "\"responses\":{"
    "\"Result\":{\"description\":\"The tool's result, with any images as imageBlocks.\","
    "\"content\":{\"application/json\":{\"schema\":{\"type\":\"object\"}}}},"
    "\"Error\":{\"description\":\"A failure. Where the mode refuses the call or would ask, the "
    "status is 403 and the code is refused.\","
    "\"content\":{\"application/json\":{\"schema\":{\"$ref\":\"#/components/schemas/Error\"}}}}},"
    "\"schemas\":{\"Error\":{\"type\":\"object\",\"required\":[\"error\"],\"properties\":{"
    "\"error\":{\"type\":\"object\",\"required\":[\"code\",\"message\",\"mayHaveTakenEffect\"],"
    "\"properties\":{\"code\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"},"
    "\"mayHaveTakenEffect\":{\"type\":\"boolean\"}}}}}}}";

static void put_member(e2b__buffer *out, const char *name, const cJSON *from, const char *member) {
    if (e2b__json_member(from, member)) {
        e2b__json_key(out, name);
        e2b__json_tree(out, e2b__json_member(from, member));
    }
}

static void write_operation(e2b__buffer *out, const mcp_tool *tool, const cJSON *definition,
                            const char *responses) {
    e2b__json_put_string(out, "operationId", tool->name);
    e2b__json_put_open(out, "tags", '[');
    e2b__json_string(out, tool->toolset);
    e2b__json_close(out, ']');
    put_member(out, "summary", definition, "title");
    put_member(out, "description", definition, "description");
    e2b__json_put_raw(out, "parameters", "[{\"$ref\":\"#/components/parameters/link\"}]");
    e2b__json_put_raw(out, "responses", responses);
    e2b__json_put_open(out, "requestBody", '{');
    e2b__json_put_open(out, "content", '{');
    e2b__json_put_open(out, "application/json", '{');
    put_member(out, "schema", definition, "inputSchema");
    e2b__buffer_add_text(out, "}}}");
}

static void write_path(e2b__buffer *out, const mcp_tool *tool, const char *responses) {
    cJSON *definition = NULL;
    if (e2b__json_parse(tool->definition, strlen(tool->definition), E2B__HIGHEST_JSON_DEPTH,
                        &definition, NULL) != E2B_OK) {
        out->failed = true;
    }
    e2b__json_separate(out);
    e2b__buffer_format(out, "\"" MCP_TOOLS_PATH "/%s\":{\"post\":{", tool->name);
    write_operation(out, tool, definition, responses);
    e2b__buffer_add_text(out, "}}");
    cJSON_Delete(definition);
}

void mcp_take_openapi_request(mcp_http_request *request) {
    const mcp_policy *policy = request->tenant->server.policy;
    e2b__buffer *out = &request->output;
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "openapi", "3.1.0");
    e2b__json_put_raw(out, "info", INFO);
    e2b__json_put_raw(out, "security", request->tenant->link ? "[{\"token\":[]}]" : "[]");
    e2b__json_put_open(out, "paths", '{');
    for (size_t i = 0; i < policy->catalogue.count; i++) {
        const mcp_tool *tool = &policy->catalogue.tools[i];
        if (mcp_policy_offers(policy, tool) && !tool->is_denied) {
            write_path(out, tool,
                       request->tenant->server.store ? RESPONSES_WITH_PENDING : RESPONSES);
        }
    }
    e2b__json_close(out, '}');
    e2b__json_put_raw(out, "components", COMPONENTS);
    e2b__json_close(out, '}');
}
