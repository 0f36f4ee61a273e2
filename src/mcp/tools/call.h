/* One tools/call, from the request to the reply. Each runs as an SDK task. */
#ifndef E2B_MCP_TOOLS_CALL_H
#define E2B_MCP_TOOLS_CALL_H

#include "mcp/protocol/jsonrpc.h"
#include "mcp/tools/task_tool.h"
#include "sdk/task/task.h"

typedef enum mcp_answer {
    MCP_UNANSWERED,
    MCP_YES,
    MCP_NO,
    MCP_DISMISSED /* The client put the question away, perhaps with nobody there. */
} mcp_answer;

/* How a call ends when that is neither its result nor its error. */
typedef enum mcp_ending {
    MCP_ENDS_PLAINLY,
    MCP_ENDS_REFUSED, /* `notice` is the whole text. */
    MCP_ENDS_ASKING,  /* `notice` is the members of a modern result that asks. */
    MCP_ENDS_PENDING, /* It waits at /approvals. `notice` is the whole text. */
    MCP_ENDS_BAD_TICKET
} mcp_ending;

struct mcp_call {
    e2b__ring node;
    e2b__ring server_node;
    mcp_server *server;
    /* Its session is NULL once the call has been cancelled, and no reply is then sent. */
    mcp_request request;
    const mcp_tool *tool;
    /* Another task tool whose power its arguments give it, and whose rules then hold too. */
    const mcp_tool *acts_as;
    bool is_via_api_call;
    const char *caller;     /* Who signed in, or NULL. */
    const char *owner;      /* The mark on the caller's sandboxes. */
    const char *sandbox_id; /* For the audit log, once it is known. */
    e2b__instant began;
    e2b_call *task;

    /* As they were understood, for the question. */
    const e2b__schema *schema;
    const void *arguments;
    /* The id of the sandbox that a label stood for, or NULL. */
    const char *target;

    mcp_answer answer;
    bool can_be_asked;
    /* It comes close to something that is denied, so being destructive asks in any mode. */
    bool skirts_denial;
    /* Modern: the state that came back. Legacy: the id of our question. NULL if there is none. */
    const char *ticket;
    e2b__task *asker; /* What waits for a legacy answer. */
    /* For a question at /approvals. The texts are NULL until a person has answered. */
    const char *approver;
    const char *reason_for_no;
    bool waits_for_person;
    bool was_judged;
    e2b__risk cleared; /* The most that it has been let do. */

    const char *progress_token; /* As JSON, or NULL. */
    e2b__timer progress_timer;
    int64_t progress_count;

    /* The result object. After a failure it is what had come by then, or empty. */
    e2b__buffer result;
    bool sets_text_apart; /* Its member `text` goes to MCP in a block of its own. */
    e2b__buffer images;   /* Content blocks, with commas between. */
    /* Sentences for the result's `note`, or for the failure, whatever the tool. */
    e2b__buffer note;
    /* What to do about a failure, if the tool knows better than the error's kind does. */
    const char *advice;
    mcp_ending ending;
    e2b__buffer notice;
};

/* `params` may be altered. */
void mcp_call_begin(const mcp_request *request, cJSON *params);
/* Its two halves. The first gives NULL, with the reason, unless the session is offered the tool. */
const mcp_tool *mcp_call_find_tool(const mcp_session *session, const char *name, e2b_error *error);
void mcp_call_admit(const mcp_request *request, const mcp_tool *tool, const cJSON *params,
                    cJSON *arguments);
/* Stops the call with this id, which is JSON, or every call if it is NULL. They get no reply. */
void mcp_calls_cancel(mcp_session *session, const char *id);
/* Those of every session. They are still answered, as cancelled. */
void mcp_calls_cancel_all(mcp_server *server);

/* Each starts the call's task. `arguments` may be NULL, and may be altered. */
e2b_status mcp_run_generated(mcp_call *call, cJSON *arguments, e2b__listener listener,
                             e2b_error *error);
e2b_status mcp_run_task_tool(mcp_call *call, cJSON *arguments, e2b__listener listener,
                             e2b_error *error);

/* Sends the reply, in a form that every client shows to its model. */
void mcp_call_reply(mcp_call *call, const e2b_error *error);
void mcp_call_note_sandbox(mcp_call *call, const char *id);
/* Adds to `note`, unless that has it already. NULL is ignored. */
void mcp_call_add_note(mcp_call *call, const char *sentences);
void mcp_call_add_image(mcp_call *call, const char *media_type, const char *base64);

/* Gives up the server's lock on creating, if the call holds it. Its end does so too. */
void mcp_call_unlock(mcp_call *call);

#endif
