/* Running an operation from JSON arguments to a JSON result, for callers that pick it by name. */
#ifndef E2B_TOOLS_TOOL_H
#define E2B_TOOLS_TOOL_H

#include "call/operation.h"
#include "codec/json_parse.h"

typedef enum e2b__risk {
    E2B__RISK_READ,
    E2B__RISK_WRITE,
    E2B__RISK_DESTRUCTIVE
} e2b__risk;

typedef struct e2b__tool {
    const char *name;
    const char *group;
    e2b__risk risk;
    const e2b__operation *operation;
    /* Its entry in an MCP tool list, as compact JSON. */
    const char *definition;
} e2b__tool;

/* The generated tools, in a stable order. */
extern const e2b__tool e2b__tools[];
extern const size_t e2b__tool_count;
/* Every operation, those with no tool too. It ends with NULL. */
extern const e2b__operation *const e2b__operations[];

/* By its name or its operation's dotted id. NULL if there is none. */
const e2b__tool *e2b__tool_find(const char *name);

typedef struct e2b__tool_run e2b__tool_run;

typedef struct e2b__tool_limits {
    size_t max_output; /* Bytes of a file, or of a stream's events, in one result. */
    int max_json_depth;
} e2b__tool_limits;

/* `json` is the result object. On failure it is NULL, unless a stream had events before it broke.
 * Both are borrowed. The run may be freed from here. */
typedef void e2b__tool_done(void *context, const char *json, const e2b_error *error);

/* Reads and checks the arguments, which may be NULL and are altered. Nothing is sent yet. */
e2b_status e2b__tool_prepare(const e2b__tool *tool, cJSON *arguments, e2b__tool_limits limits,
                             e2b__tool_run **run, e2b_error *error);

/* The operation's request, as the arguments made it. */
const void *e2b__tool_request(const e2b__tool_run *run);
/* The id of the sandbox or volume that it works in, or NULL if it calls the API. */
const char *e2b__tool_target(const e2b__tool_run *run);
/* Supplies what e2b__tool_target's sandbox or volume needs. It must last until the start. */
void e2b__tool_set_sandbox(e2b__tool_run *run, const e2b_sandbox_access *sandbox);
void e2b__tool_set_volume(e2b__tool_run *run, const e2b_volume_access *volume);

/* For an operation with pages: while there are more, each new start fetches the next. */
void e2b__tool_follow_pages(e2b__tool_run *run);
bool e2b__tool_has_more(const e2b__tool_run *run);

/* If it returns E2B_OK, `done` runs once, later. */
e2b_status e2b__tool_start(e2b__tool_run *run, e2b_client *client, e2b__tool_done *done,
                           void *context, e2b_call **call, e2b_error *error);
/* Only before its start, or once `done` has begun. NULL is ignored. */
void e2b__tool_free(e2b__tool_run *run);

#endif
