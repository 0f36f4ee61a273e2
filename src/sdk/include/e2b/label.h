/* Labels: names of your own for sandboxes, which e2b-mcp and e2bc use too. They are kept in the
 * sandbox's metadata, so any process can find one. Their ids are remembered, by the client and in
 * the user's cache folder, and checked at each use unless `from_memory` is set. The rules of
 * <e2b/sandbox.h> hold here. */
#ifndef E2B_LABEL_H
#define E2B_LABEL_H

#include <e2b/sandbox.h>

/* Each owner has labels of its own. This is the default, and that of an e2b-mcp with no links. */
#define E2B_LOCAL_OWNER "local"
/* The metadata key that names a sandbox's owner, for the filter of a list. */
#define E2B_OWNER_KEY "e2b-c.owner"

E2B_BEGIN_DECLS

/* What a name is taken for. Values are only ever appended. */
typedef enum e2b_lookup_by {
    /* A label, or if nobody has that, an id: other hosts' ids may have any form. */
    E2B_LOOKUP_BY_EITHER,
    E2B_LOOKUP_BY_LABEL,
    E2B_LOOKUP_BY_ID
} e2b_lookup_by;

typedef struct e2b_lookup_options {
    /* Whose labels count: E2B_LOCAL_OWNER's by default, or with `any_owner` everyone's. An id finds
     * its sandbox whoever owns it. */
    const char *owner;
    bool any_owner;
    e2b_lookup_by by;
    /* If it is paused, resume it for as long as it was first given, or else for 300 seconds.
     * If it runs, this counts as a use for `keep_alive`. */
    bool wake;
    /* If it is private and runs, get the token for its ports, at the cost of one more request. */
    bool traffic_token;
    /* If it runs, or is woken, see that it has this long left, as far as the plan allows. Its
     * deadline never comes closer. */
    int32_t min_seconds;
    /* Only for a sandbox that is created: the absolute path to store as its `cwd`. */
    const char *cwd;
    /* Only for a sandbox that is created: its time counts from its last use, as e2b_sandbox_touch
     * describes. */
    bool keep_alive;
    /* Do not ask the API about a sandbox that this client last saw running, and whose time is not
     * up. It may have been paused or killed since: if a call in it then fails with
     * E2B_ERROR_SANDBOX_NOT_RUNNING, call e2b_sandbox_forget and look again. A creation believes a
     * list of the last second that lacked its label. */
    bool from_memory;
} e2b_lookup_options;

/* One e2b_free releases all of it. */
typedef struct e2b_lookup_result {
    const e2b_sandbox *sandbox;
    /* As it was found, before any wake. NULL if it was created or is remembered. */
    const e2b_api_sandbox_detail *info;
    /* About how long it now has to run: 0 if it is paused. */
    int32_t seconds_left;
    /* Its ports, and so the code interpreter, need its traffic token. */
    bool is_private;
    bool created;
    /* Where e2b-mcp's commands and relative paths start in it, or NULL if it was given no such
     * place. The library only stores it. */
    const char *cwd;
    /* Sentences that the user should see, or NULL: that other sandboxes have the label too, that a
     * wake goes back to an older moment, or that the plan does not allow `min_seconds`. */
    const char *note;
    /* It was created with `keep_alive`. */
    bool keep_alive;
    /* The id of the sandbox that e2b_sandbox_fork_labelled made it from, or NULL. */
    const char *parent;
    /* Whose it is, or NULL if it has no such mark. */
    const char *owner;
    /* If it is paused, any call in it may resume it. */
    bool wakes_on_traffic;
    /* This is from memory, and so as the sandbox was when it was last seen. */
    bool is_remembered;
    /* It is remembered by a label that may have a duplicate by now. To find out, resolve the label
     * when there is time. */
    bool is_due_for_check;
} e2b_lookup_result;

typedef void e2b_lookup_done(void *context, e2b_lookup_result *found, const e2b_error *error);

/* Finds a sandbox by its label or id. It moves no deadline and wakes nothing, unless asked to. If
 * several of one owner's have the label, it names the oldest. Fails with E2B_ERROR_NOT_FOUND, which
 * for a label takes a second or two, as E2B's list may lag. With `any_owner` it fails with
 * E2B_ERROR_INVALID_ARGUMENT, naming the candidates, if several owners use the label. */
E2B_API e2b_status e2b_sandbox_lookup(e2b_client *client, const char *name,
                                      const e2b_lookup_options *options, e2b_lookup_result **found,
                                      e2b_error *error);
E2B_API e2b_status e2b_sandbox_lookup_async(e2b_client *client, const char *name,
                                            const e2b_lookup_options *options,
                                            e2b_lookup_done *done, void *context, e2b_call **call,
                                            e2b_error *error);

/* Makes the next lookup of this sandbox ask the API. NULL is ignored. */
E2B_API void e2b_sandbox_forget(e2b_client *client, const char *id);

/* Only the id that a name stands for, as a generated binding takes it. An id is not checked, so
 * this works for a sandbox that is gone. */
E2B_API e2b_status e2b_sandbox_resolve(e2b_client *client, const char *name,
                                       const e2b_lookup_options *options, char **id,
                                       e2b_error *error);
E2B_API e2b_status e2b_sandbox_resolve_async(e2b_client *client, const char *name,
                                             const e2b_lookup_options *options,
                                             e2b_string_done *done, void *context, e2b_call **call,
                                             e2b_error *error);

/* Looks the label up, and if it is not in use, creates a sandbox that has it and `lookup`'s owner.
 * That one pauses when its time is up, unless `auto_pause` is false. With a NULL label it always
 * creates, and the sandbox has only the owner. `lookup->by` is ignored. Calls at the same time by
 * one user's processes on one machine all get the same sandbox. */
E2B_API e2b_status e2b_sandbox_create_labelled(e2b_client *client, const char *label,
                                               const e2b_lookup_options *lookup,
                                               const e2b_sandbox_options *options,
                                               e2b_lookup_result **found, e2b_error *error);
E2B_API e2b_status e2b_sandbox_create_labelled_async(e2b_client *client, const char *label,
                                                     const e2b_lookup_options *lookup,
                                                     const e2b_sandbox_options *options,
                                                     e2b_lookup_done *done, void *context,
                                                     e2b_call **call, e2b_error *error);

/* The same, but a new sandbox is a copy of `parent`, with its files, memory and processes. The
 * parent keeps its own label, and if it is paused, runs only while it is being copied.
 *
 * The copy has the parent's variables, metadata, volumes, network settings and `cwd`, where the
 * options set none, and nothing of how it times out. `template_id` must not be set. It starts from
 * a snapshot, which e2b_sandbox_kill deletes if the handle is from this header or e2b_sandbox_find.
 * Otherwise a later fork does. A failure or a cancel leaves neither. */
E2B_API e2b_status e2b_sandbox_fork_labelled(const e2b_sandbox *parent, const char *label,
                                             const e2b_lookup_options *lookup,
                                             const e2b_sandbox_options *options,
                                             e2b_lookup_result **found, e2b_error *error);
E2B_API e2b_status e2b_sandbox_fork_labelled_async(const e2b_sandbox *parent, const char *label,
                                                   const e2b_lookup_options *lookup,
                                                   const e2b_sandbox_options *options,
                                                   e2b_lookup_done *done, void *context,
                                                   e2b_call **call, e2b_error *error);

/* Counts a use of a sandbox that was created with `keep_alive`: it then has at least as long left
 * as it was first given, as far as the plan allows. It wakes nothing, and sends nothing for any
 * other sandbox. The handle must be from this header or e2b_sandbox_find. */
E2B_API e2b_status e2b_sandbox_touch(const e2b_sandbox *sandbox, e2b_error *error);
E2B_API e2b_status e2b_sandbox_touch_async(const e2b_sandbox *sandbox, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* What a creation checks before it sends anything, failing with E2B_ERROR_INVALID_ARGUMENT. A
 * label, if not NULL, is 1 to 64 letters, digits and _.-, begins with a letter or digit, and does
 * not look like an id. No key of the metadata begins with "e2b-c.". */
E2B_API e2b_status e2b_label_check(const char *label, e2b_string_map metadata, e2b_error *error);
/* Whether it is 20 or more small letters and digits. Such a name is never a label. */
E2B_API bool e2b_label_looks_like_id(const char *name);
/* The label in a sandbox's metadata, which it belongs to, or NULL. Unless `owner` is NULL, only
 * that owner's counts. */
E2B_API const char *e2b_label_get(e2b_string_map metadata, const char *owner);

E2B_END_DECLS

#endif
