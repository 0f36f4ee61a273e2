/* The JSON objects that the store holds. */
#ifndef E2B_MCP_STATE_RECORD_H
#define E2B_MCP_STATE_RECORD_H

#include "codec/json_write.h"
#include "sdk/task/task.h"

#define MCP_PAIRS(...) ((e2b_string_map)E2B_STRING_MAP(__VA_ARGS__))

/* A tree that lasts as long as `owner`. NULL if `text` is NULL or is no object. */
const cJSON *mcp_record_read(void *owner, const char *text);
/* Each gives "" or 0 for a member that is missing. */
const char *mcp_record_text(const cJSON *record, const char *name);
int64_t mcp_record_int(const cJSON *record, const char *name);

/* An object of these members. One whose value is NULL is left out. */
#define MCP_RECORD(task, ...) mcp_record_write(task, MCP_PAIRS(__VA_ARGS__))
const char *mcp_record_write(e2b__task *task, e2b_string_map members);
/* Adds such members to an open object. */
void mcp_record_put(e2b__buffer *out, e2b_string_map members);

#endif
